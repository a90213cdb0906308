import type { OnDemand } from './on-demand.js';

const files = new Map<string, OnDemand<unknown>>();

/** A module that is fetched from an address. The autoloader's build has it in place of `onDemand`. */
export function fetched<Module>(address: string): OnDemand<Module> {
  if (!files.has(address)) files.set(address, new FetchedModule(address));
  return files.get(address) as OnDemand<Module>;
}

class FetchedModule<Module> implements OnDemand<Module> {
  module: Module | undefined;
  #loading: Promise<Module> | undefined;
  #failures = 0;

  constructor(private readonly address: string) {}

  load(): Promise<Module> {
    return (this.#loading ??= this.#fetch());
  }

  async #fetch(): Promise<Module> {
    // Browsers remember an import that failed, so each retry needs an address of its own.
    const query = this.#failures ? `?retry=${this.#failures}` : '';
    try {
      return (this.module = (await import(/* @vite-ignore */ this.address + query)) as Module);
    } catch {
      this.#failures++;
      this.#loading = undefined;
      const file = this.address.split('/').at(-1);
      throw new Error(`${file} didn't load: check the connection and try again.`);
    }
  }
}

import { modulePreload } from './module-preload.js';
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
    try {
      const address = this.#failures ? await this.#prepareRetry() : this.address;
      return (this.module = (await import(/* @vite-ignore */ address)) as Module);
    } catch {
      this.#failures++;
      this.#loading = undefined;
      const file = this.address.split('/').at(-1);
      throw new Error(`${file} didn't load: check the connection and try again.`);
    }
  }

  /**
   * Browsers remember an import that failed, so each retry needs an address of its own. No import
   * map names that one, so the page's hash is carried over to it by a preload, which the import joins.
   */
  async #prepareRetry(): Promise<string> {
    const address = `${this.address}?retry=${this.#failures}`;
    const integrity = integrityOf(this.address);
    if (!integrity) return address;
    const link = modulePreload(address);
    link.integrity = integrity;
    await new Promise((resolve, reject) => {
      if (!link.relList.supports(link.rel)) throw new Error('The file can’t be checked.');
      link.onload = resolve;
      link.onerror = reject;
      document.head.append(link);
    }).finally(() => link.remove());
    return address;
  }
}

/** The hash that the page's import maps give for an address. The first to name it counts. */
function integrityOf(address: string): string | undefined {
  return [...document.querySelectorAll('script[type=importmap]')]
    .flatMap(({ textContent }) => {
      const map = JSON.parse(textContent) as { integrity?: Record<string, string> };
      return Object.entries(map.integrity ?? {});
    })
    .find(([key]) => new URL(key, document.baseURI).href === address)?.[1];
}

import { readOptions, type OptionTable, type Problem } from './options.js';

/** What there is to say of implied values. */
interface Caveats {
  readonly notices?: readonly Problem[];
  /** The values are still to come, and no game should start without them. */
  readonly isPending?: boolean;
}

/** What the author has set, parsed when it is next needed so that a run of changes counts as one. */
export class Settings {
  /** Runs before each read, for input that has to be fetched, such as children. */
  beforeRead?: () => void;
  readonly #input: Record<string, unknown> = {};
  #parsed: { values: Readonly<Record<string, unknown>>; problems: Problem[] } | undefined;
  readonly #implied: Record<string, unknown> = {};
  /** By the name of the implied value that they are about. */
  readonly #caveats = new Map<string, Caveats>();

  constructor(
    readonly options: OptionTable,
    input: object = {},
  ) {
    this.set(input);
  }

  /** The same object for as long as nothing changes. */
  get values(): Readonly<Record<string, unknown>> {
    return this.#read().values;
  }

  get problems(): readonly Problem[] {
    return this.#read().problems;
  }

  get isPending(): boolean {
    this.#read();
    return this.#caveatsInForce.some(({ isPending }) => isPending);
  }

  set(input: object): void {
    Object.assign(this.#input, input);
    this.#parsed = undefined;
  }

  /** Supplies values that apply for as long as the author sets none. */
  imply(input: object, caveats: Caveats = {}): void {
    Object.assign(this.#implied, input);
    for (const name in input) this.#caveats.set(name, caveats);
    this.#parsed = undefined;
  }

  get #caveatsInForce(): Caveats[] {
    return [...this.#caveats].filter(([name]) => this.#input[name] == null).map(([, each]) => each);
  }

  #read(): { values: Readonly<Record<string, unknown>>; problems: Problem[] } {
    this.beforeRead?.();
    if (this.#parsed) return this.#parsed;
    const input = { ...this.#input };
    for (const name in this.#implied) input[name] ??= this.#implied[name];
    this.#parsed = readOptions(this.options, input);
    this.#parsed.problems.push(...this.#caveatsInForce.flatMap(({ notices = [] }) => notices));
    return this.#parsed;
  }
}

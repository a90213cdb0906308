import { sameJson } from '../engine/json.js';
import { Match, matchOptions, type MatchOptions } from '../engine/match.js';
import { openRecord, parseRecord, toRecord } from '../engine/record.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import { SaveSlot } from './save-slot.js';
import { randomId, resolveSeed } from './seed.js';

type Values = Readonly<Record<string, unknown>>;

interface Owner {
  /** Another match is in play: a new one, or one that was resumed or loaded. */
  replaced(isNew: boolean): void;
  storageFailed(message: string): void;
}

/** Decides which match is in play, from the settings, the stored record and what is loaded. */
export class MatchKeeper<Types extends GameTypes> {
  match!: Match<Types>;
  slot: SaveSlot | undefined;

  #values: Values | undefined;
  #options!: MatchOptions<Types>;
  #shape: unknown;
  /** The seed that a record must have, when the author has set one. */
  #requiredSeed: string | undefined;

  constructor(
    private readonly rules: Rules<Types>,
    private readonly owner: Owner,
  ) {}

  /** Starts or resumes another match if the values that shape it, or its slot, have changed. */
  follow(values: Values, slotName: string | undefined, ready: boolean): void {
    const moved = slotName !== this.slot?.name;
    if (values === this.#values && !moved) return;
    this.#values = values;

    const names = Object.keys(matchOptions(this.rules));
    const options = Object.fromEntries(names.map((name) => [name, values[name]]));
    const shape = [values.seed, options, ready];
    const reshaped = !sameJson(shape, this.#shape);
    if (!reshaped && !moved) return;

    this.#shape = shape;
    this.#options = options as MatchOptions<Types>;
    this.slot = slotName ? new SaveSlot(slotName, this.owner.storageFailed) : undefined;
    if (reshaped) this.begin();
    this.catchUp();
  }

  begin(): void {
    const seed = this.#values?.seed as string | null;
    this.#requiredSeed = seed ? resolveSeed(seed) : undefined;
    this.match = new Match(this.rules, this.#requiredSeed ?? randomId(), this.#options);
    this.owner.replaced(true);
  }

  /** Takes up a record, or throws a `RecordError` and keeps the present match. */
  load(record: unknown): void {
    const expected = { seed: this.#requiredSeed, options: this.#options };
    this.match = openRecord(this.rules, parseRecord(record), expected);
    this.owner.replaced(false);
  }

  /** Takes up what an earlier visit or another tab has stored, and returns whether there was any. */
  catchUp(): boolean {
    const { match } = this;
    this.slot?.openNew((record) => this.load(record));
    return match !== this.match;
  }

  store(): void {
    this.slot?.write(toRecord(this.match));
  }

  /** Stores the match, unless that would overwrite another game. */
  offer(): void {
    this.slot?.offer(toRecord(this.match));
  }
}

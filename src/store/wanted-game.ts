import { sameJson } from '../engine/json.js';
import { matchOptions, Match, type MatchOptions } from '../engine/match.js';
import type { OptionTable } from '../engine/options.js';
import { openRecord, parseRecord, strictOptions } from '../engine/record.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import type { AnyValues } from './definition.js';
import { seedRule, type SeedRule } from './seed.js';

/** The game that some settings ask for on one day: its seeds, and the options that shape it. */
export class WantedGame<Types extends GameTypes> {
  readonly seeds: SeedRule;
  readonly options: MatchOptions<Types>;
  readonly isOnceADay: boolean;

  constructor(
    readonly rules: Rules<Types>,
    values: AnyValues,
    readonly day: string,
  ) {
    const names = Object.keys(matchOptions(rules));
    const options: AnyValues = Object.fromEntries(names.map((name) => [name, values[name]]));
    this.options = options as MatchOptions<Types>;
    this.seeds = seedRule(values, day);
    this.isOnceADay = values.repeat === 'daily';
  }

  begin(): Match<Types> {
    return new Match(this.rules, this.seeds.draw(), this.options);
  }

  /** Opens a record that was made with these settings, looks aside, or throws a `RecordError`. */
  load(record: unknown): Match<Types> {
    const expected = { seed: this.seeds.required, options: this.options };
    const parsed = parseRecord(record, [this.rules]);
    const isAlike =
      parsed.game === this.rules.name && this.hasOptions(strictOptions(this.rules, parsed.options));
    return openRecord(
      this.rules,
      isAlike ? { ...parsed, options: this.options } : parsed,
      expected,
    );
  }

  /** Whether these are its options, but perhaps for their looks. */
  hasOptions(others: AnyValues, withAnyList = false): boolean {
    const table: OptionTable = this.rules.options;
    return Object.entries(this.options).every(
      ([name, value]) =>
        (withAnyList && table[name]?.code === 'content') ||
        sameJson(value, others[name]) ||
        table[name]?.same?.(value, others[name], others),
    );
  }

  /** The same game under these options' looks; or as it is, if they would change its course. */
  withLooks(match: Match<Types>): Match<Types> {
    if (sameJson(match.options, this.options)) return match;
    const replayed = new Match(this.rules, match.seed, this.options);
    const courseOf = ({ game, state }: Match<Types>): unknown => this.rules.course?.(game) ?? state;
    const moves =
      this.rules.adapt?.(match.moves, match.game, this.options, match.options) ?? match.moves;
    const isSame =
      moves.every((move) => replayed.play(move)) && sameJson(courseOf(replayed), courseOf(match));
    return isSame ? replayed : match;
  }
}

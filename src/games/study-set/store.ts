import { sameJson } from '../../engine/json.js';
import type { Config } from '../../engine/options.js';
import type { Move, State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import type { StoreValues } from '../../store/options.js';
import type { Report } from '../../study/rules/report.js';
import { setRules, type SetTypes, type Sitting } from './rules.js';
import { marksOf, reportOf, type Marks } from './rules/marks.js';

export type SetState = State<SetTypes>;
export type SetValues = StoreValues<typeof setRules.options>;

/** A study set in play. Whoever shows its games tells it how they go. */
export class SetStore extends GameStore<SetTypes, SetValues> {
  constructor(config?: Config<SetValues> | Settings, environment?: Environment) {
    super(setRules, config, environment);
  }

  /** Each item's result in the latest finished test, with the grade and the seconds taken. */
  get report(): Report {
    return reportOf(this.match.game);
  }

  /** The open game's seed, order of items and moves so far. */
  get sitting(): Sitting | undefined {
    const { open, sittings } = this.match.game;
    return open ? sittings[open] : undefined;
  }

  /** From the menu, goes on with a game, or begins it anew if it was finished. */
  open(tag: string): boolean {
    return this.play({ type: 'open', tag });
  }

  /** Keeps all of the open game's moves so far, and the grade that they come to. */
  keep(moves: readonly Move[], grade: number | null): boolean {
    const tag = this.match.game.open;
    const kept = this.sitting?.moves ?? [];
    const differing = kept.findIndex((move, index) => !sameJson(move, moves[index]));
    const from = differing < 0 ? kept.length : differing;
    return !!tag && this.play({ type: 'keep', tag, from, moves: moves.slice(from), grade });
  }

  /** Takes the open game's final report. That of a test counts towards the grade, and ends a round. */
  finish(report: Report, isTest: boolean, endsRound = isTest): boolean {
    return this.play({
      type: 'finish',
      isTest,
      endsRound,
      ...this.#marksOf(report),
    });
  }

  /** Goes back to the menu. The misses in an unfinished game's report lead the next one too. */
  close(report?: Report): boolean {
    const isNews = report && !this.sitting?.isFinished;
    return this.play({ type: 'close', ...(isNews && this.#marksOf(report)) });
  }

  /** The open game makes all the sounds. */
  protected override cue(): void {}

  #marksOf({ items, seconds }: Report): Marks {
    return marksOf(this.match.game.list, items, seconds);
  }
}

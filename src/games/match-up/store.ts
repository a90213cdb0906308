import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import type { StoreValues } from '../../store/options.js';
import type { Step } from '../../store/timeline.js';
import { StudyStore } from '../../study/store/study-store.js';
import { matchUpRules, type MatchUpGame, type MatchUpTypes } from './rules.js';

export type MatchUpState = State<MatchUpTypes>;
export type MatchUpValues = StoreValues<typeof matchUpRules.options>;

/** Every try has its cue, and not just an item's first. A board's last has the round's outcome. */
function steps({ move, after, result }: Played<MatchUpTypes, MatchUpValues>): Step[] {
  if (move.type !== 'match') return after.phase === 'playing' ? [{ cue: 'deal' }] : [];
  return result ? [] : [{ cue: after.board.miss ? 'miss' : 'match' }];
}

/** Match-up in play. */
export class MatchUpStore extends StudyStore<MatchUpGame, MatchUpValues> {
  constructor(config?: Config<MatchUpValues> | Settings, environment?: Environment) {
    super({ rules: matchUpRules, steps }, config, environment);
  }

  /** Tries one of `state.prompts` with one of `state.answers`. A miss is a move too. */
  pair(prompt: number, answer: number): boolean {
    return this.play({ type: 'match', prompt, answer });
  }
}

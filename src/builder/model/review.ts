import type { OptionTable } from '../../engine/options.js';
import type { GameSetup } from '../../setup/game-setup.js';
import { findContentProblem, type ContentProblem } from './content-problem.js';
import { placeFaces, toSetup, type Draft } from './draft.js';
import { readSettings, type Setting } from './settings.js';

/** What a game makes of a draft. */
export interface Review {
  readonly setup: GameSetup;
  readonly settings: readonly Setting[];
  readonly contentProblem: ContentProblem | undefined;
}

export function reviewDraft(draft: Draft, table: OptionTable): Review {
  const setup = toSetup(draft);
  const { settings, attributes } = readSettings(table, setup);
  return {
    setup: { ...setup, attributes },
    settings,
    contentProblem: findContentProblem(table, placeFaces(draft)),
  };
}

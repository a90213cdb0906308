import type { OptionTable } from '../../engine/options.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { checkContent, type ContentProblem } from './content-problem.js';
import { placeFaces, toSetup, type Draft, type PlacedFace } from './draft.js';
import { readSettings, type Setting } from './settings.js';

/** What a game makes of a draft. */
export interface Review {
  readonly setup: GameSetup;
  readonly placed: readonly PlacedFace[];
  readonly settings: readonly Setting[];
  readonly contentProblem: ContentProblem | undefined;
}

export function reviewDraft(draft: Draft, table: OptionTable): Review {
  const placed = placeFaces(draft);
  const setup = toSetup(draft, placed);
  const { faces, problem } = checkContent(table, placed);
  const { settings, attributes } = readSettings(table, setup, faces);
  return { setup: { ...setup, attributes }, placed, settings, contentProblem: problem };
}

import { toFaces } from '../../content/rules/items.js';
import { RefusalError, type OptionTable } from '../../engine/options.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { placeItems, toSetup, type Draft, type PlacedItem } from './draft.js';
import { readSettings, type Setting } from './settings.js';

export interface ContentProblem {
  readonly error: Error;
  /** The index of the row at fault, unless it is the list as a whole. */
  readonly row?: number;
}

/** What a game makes of a draft. */
export interface Review {
  readonly setup: GameSetup;
  readonly placed: readonly PlacedItem[];
  readonly settings: readonly Setting[];
  readonly contentProblem: ContentProblem | undefined;
}

export function reviewDraft(draft: Draft, table: OptionTable): Review {
  const placed = placeItems(draft);
  const setup = toSetup(draft, placed);
  const { faces, problem } = checkContent(table, placed);
  const { settings, attributes } = readSettings(table, setup, faces);
  return { setup: { ...setup, attributes }, placed, settings, contentProblem: problem };
}

/** Gives the faces as the game holds them, or else why it wouldn't take them. */
function checkContent(
  table: OptionTable,
  placed: readonly PlacedItem[],
): { faces: unknown; problem?: ContentProblem } {
  const faces = placed.flatMap(({ item, row }) => toFaces([item]).map((face) => ({ face, row })));
  try {
    return { faces: table.faces?.parse(faces.map(({ face }) => face)) };
  } catch (error) {
    const index = error instanceof RefusalError ? error.params.index : undefined;
    return { faces: null, problem: { error: error as Error, row: faces[index ?? -1]?.row } };
  }
}

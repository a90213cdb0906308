import { toFaces } from '../../content/rules/items.js';
import type { OptionTable } from '../../engine/options.js';
import { RefusalError } from '../../engine/refusal-error.js';
import { listOption } from '../../publish/check-setup.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { contentKindOf, placeItems, toSetup, type Draft, type PlacedItem } from './draft.js';
import { fitIn } from './fit.js';
import { readSettings, type Setting } from './settings.js';

interface ContentProblem {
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
  const placed = playedItems(draft);
  const setup = toSetup(draft, placed);
  const { list, problem } = checkContent(table, placed);
  const { settings, attributes } = readSettings(table, setup, list);
  return { setup: { ...setup, attributes }, placed, settings, contentProblem: problem };
}

/** A game that needs answers plays on without a row that has none yet, if it has enough others. */
function playedItems(draft: Draft): PlacedItem[] {
  const placed = placeItems(draft);
  if (contentKindOf(draft.game) !== 'pairs' || placed.every(({ item }) => item.answer))
    return placed;
  const { suits, unusable } = fitIn(draft.game, draft);
  return placed.filter(({ item, row }) => item.answer || !suits || !unusable.includes(row));
}

/** Gives the list as the game holds it, under its option's name, or else why it wouldn't take it. */
function checkContent(
  table: OptionTable,
  placed: readonly PlacedItem[],
): { list: Record<string, unknown>; problem?: ContentProblem } {
  const name = listOption(table);
  const entries = placed.flatMap(({ item, row }) =>
    (name === 'items' ? [item] : toFaces([item])).map((entry) => ({ entry, row })),
  );
  try {
    return { list: { [name]: table[name]?.parse(entries.map(({ entry }) => entry)) } };
  } catch (error) {
    const index = error instanceof RefusalError ? error.params.index : undefined;
    return { list: {}, problem: { error: error as Error, row: entries[index ?? -1]?.row } };
  }
}

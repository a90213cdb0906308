import { keepsHalf } from '../../content/rules/edits.js';
import { atFace, faceName, type Side } from '../../content/rules/faces.js';
import { parseItems, type CheckedItem } from '../../content/rules/items.js';
import { refuseContent } from '../../content/rules/refusal.js';
import { sameJson } from '../../engine/json.js';
import { MAX_DECK_PAIRS, MIN_PAIRS } from '../../engine/limits.js';
import type { Option } from '../../engine/options.js';

export interface StudyItem extends CheckedItem {
  readonly answer: Side;
}

export type List = readonly StudyItem[];

/** An item as it is asked, which may be backward: `prompt` is what the player is shown. */
export interface Question {
  readonly list: List;
  readonly item: StudyItem;
  readonly isBackward: boolean;
  readonly prompt: Side;
  readonly answer: Side;
}

/** Pictures need no translation, so one sample serves every language. */
export const SAMPLE: List = Object.entries({
  sol: '🌞',
  gato: '🐱',
  árbol: '🌳',
  casa: '🏠',
  luna: '🌙',
  manzana: '🍎',
  libro: '📖',
  estrella: '⭐',
}).map(([word, text]) => ({ id: word, prompt: { text }, answer: { text: word, lang: 'es' } }));

export const ask = (list: List, item: StudyItem, isBackward = false): Question => ({
  list,
  item,
  isBackward,
  prompt: isBackward ? item.answer : item.prompt,
  answer: isBackward ? item.prompt : item.answer,
});

export function refuseSingleItem({ length: count }: List): void {
  if (count < MIN_PAIRS) refuseContent('pairCount', { min: MIN_PAIRS, max: MAX_DECK_PAIRS, count });
}

/**
 * The `items` option of a study game.
 * @param check Holds the game's own demands, and refuses a list that doesn't meet them.
 */
export const itemsOption = (check?: (list: List) => void): Option<List | null> => ({
  kind: 'list',
  fallback: null,
  attribute: false,
  code: 'content',
  // A player's game goes on when a word is corrected.
  same: (one, other) => sameJson(one?.map(idOf), other?.map(idOf)) && isEditOf(one, other),
  parse(input) {
    const items = parseItems(input);
    if (items.length === 0) return null;
    items.forEach(({ prompt, answer }, index) => {
      if (!answer) refuseContent('noPartner', atFace(prompt, index));
    });
    check?.(items as List);
    return items as List;
  },
});

/** Whether at least half of each list is as in the other. Otherwise it is next week's. */
export const isEditOf = (one: List | null, other: List | null): boolean =>
  keepsHalf(one, other, wordsOf, Math.max);

const wordsOf = ({ id, prompt, answer }: StudyItem): string =>
  [id, faceName(prompt), faceName(answer)].join();

const idOf = ({ id }: StudyItem): string => id;

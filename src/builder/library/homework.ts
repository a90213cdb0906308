// A game's results, by the list that they are for. An edited list is the same homework, and next
// week's is another, whether it was pasted or typed over the last.
import type { ReadResult } from '../../engine/results/read-results.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { checkAnswer } from '../../study/rules/check-answer.js';
import { listNameIn, listNameOf, wordsOf, type Marks, type Word } from './markbook.js';

export interface Homework {
  /** The name and the words of its latest list. */
  readonly name: string;
  readonly words: readonly Word[];
  readonly results: ReadResult[];
}

export const isAlike = (one: string, other: string): boolean =>
  one === other || checkAnswer(one, other) !== 'wrong';

export const pairOf = ({ prompt, answer, id }: Word): string => `${prompt || id}\n${answer}`;

/** Whether most of the longer list is in the other, but perhaps for spelling, or turned round. */
function isSameHomework(one: readonly Word[], other: readonly Word[]): boolean {
  const pairs = new Set(other.map(pairOf));
  const byId = new Map(other.map((word) => [word.id, word]));
  const shared = one.filter((word) => {
    const row = byId.get(word.id);
    const has = (side: string): boolean =>
      !!row && (isAlike(row.prompt, side) || isAlike(row.answer, side));
    return pairs.has(pairOf(word)) || (has(word.prompt) && has(word.answer));
  });
  return shared.length * 2 > Math.max(one.length, other.length);
}

/** First that of the game as it is, even with no results, and then the others, the latest first. */
export function homeworkIn({ results, lists }: Marks, setup: GameSetup): [Homework, ...Homework[]] {
  const all: [Homework] = [{ name: listNameIn(setup), words: wordsOf(setup), results: [] }];
  const homes = new Map<string, Homework>();
  for (const name of new Set(results.map(listNameOf).reverse())) {
    const words = lists.get(name) ?? [];
    const known = all.find((each) => each.name === name || isSameHomework(each.words, words));
    const home = known ?? { name, words, results: [] };
    if (!known) all.push(home);
    homes.set(name, home);
  }
  for (const result of results) homes.get(listNameOf(result))?.results.push(result);
  return all;
}

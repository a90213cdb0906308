// Which items of a list a puzzle can ask, and how a long list becomes several puzzles.
import type { Item } from '../../../content/rules/items.js';
import { refuseContent } from '../../../content/rules/refusal.js';
import { wholeNumber, type Option } from '../../../engine/options.js';
import { Random } from '../../../engine/random.js';
import { ask, type List, type Question } from '../list.js';
import type { StudyValues } from '../options.js';
import {
  directionOf,
  FEWEST_LETTERS,
  guessLanguage,
  MOST_LETTERS,
  spell,
  type Spelling,
} from './letters.js';

/** A question, with its answer as the grid spells it. */
export interface Entry extends Spelling {
  readonly question: Question;
}

export interface Puzzle<Own extends Entry = Entry> {
  readonly entries: readonly Own[];
  /** Of the grid, whose columns count from the right if it is `rtl`. */
  readonly dir: 'ltr' | 'rtl';
  readonly lang?: string;
}

/** The spelling of each item that a puzzle can hold, on one side of a list. */
interface Spellings {
  readonly byItem: ReadonlyMap<Item, Spelling>;
  /** How many could be spelt, whether or not they cross. */
  readonly words: number;
  readonly lang?: string;
}

export const wordsOption = (): Option<number> => ({
  ...wholeNumber(2, 20, 12),
  help: 'The most words in one puzzle, from 2 to 20. A longer list becomes several.',
});

/** What one kind of puzzle makes of lists. */
export class PuzzleList {
  readonly #known = new WeakMap<object, readonly [forward: Spellings, backward: Spellings]>();

  /** @param crosses Whether a word needs a letter in common with another. */
  constructor(private readonly crosses: boolean) {}

  /** Refuses a list that makes no puzzle either way round. */
  check(list: List): void {
    const sides = [false, true].map((back) => this.#side(list, back));
    if (sides.some(({ byItem }) => byItem.size > 1)) return;
    if (sides.some(({ words }) => words > 1)) refuseContent('noCrossing');
    refuseContent('noWords', { min: FEWEST_LETTERS, max: MOST_LETTERS });
  }

  canUse(item: Item, list: readonly Item[]): boolean {
    return this.#side(list, this.#isTurned(list, false)).byItem.has(item);
  }

  /** Drops the questions whose answers no grid can hold, unless they may be asked the other way round. */
  lineUp(questions: readonly Question[], direction: StudyValues['direction']): Question[] {
    return questions.flatMap(({ list, item, isBackward }) => {
      const first = this.#isTurned(list, isBackward);
      const ways = direction === 'both' ? [first, !first] : [first];
      const way = ways.find((back) => this.#side(list, back).byItem.has(item));
      return way === undefined ? [] : ask(list, item, way);
    });
  }

  /**
   * What the next puzzle may take of questions that were lined up: those that are written in the same
   * direction as the first. `count` shares them evenly among puzzles of up to `most` words.
   */
  offer(waiting: readonly Question[], most: number): Puzzle & { readonly count: number } {
    const all = waiting.map((question) => {
      const { list, item, isBackward } = question;
      return { ...(this.#side(list, isBackward).byItem.get(item) as Spelling), question };
    });
    const first = all[0] as Entry;
    const { list, isBackward, answer } = first.question;
    const dir = directionOf(first);
    const entries = all.filter((entry) => directionOf(entry) === dir);
    const count = Math.ceil(entries.length / Math.ceil(entries.length / most));
    return { entries, count, dir, lang: answer.lang ?? this.#side(list, isBackward).lang };
  }

  /** Terms with their definitions make a puzzle only one way round, whichever was asked for. */
  #isTurned(list: readonly Item[], isBackward: boolean): boolean {
    const sizeOf = (back: boolean): number => this.#side(list, back).byItem.size;
    return 2 * sizeOf(isBackward) < sizeOf(!isBackward) ? !isBackward : isBackward;
  }

  #side(list: readonly Item[], isBackward: boolean): Spellings {
    const sides = this.#known.get(list) ?? [
      this.#spell(list, 'answer'),
      this.#spell(list, 'prompt'),
    ];
    this.#known.set(list, sides);
    return sides[isBackward ? 1 : 0];
  }

  #spell(list: readonly Item[], side: 'prompt' | 'answer'): Spellings {
    const lang = guessLanguage(list.map((item) => item[side]?.text ?? ''));
    const spelt = list.flatMap((item) => {
      const spelling = item.answer && spell(item[side]?.text ?? '', item[side]?.lang ?? lang);
      return spelling ? [[item, spelling] as const] : [];
    });
    const wordsWith = new Map<string, number>();
    for (const letter of spelt.flatMap(([, { letters }]) => [...new Set(letters)])) {
      wordsWith.set(letter, (wordsWith.get(letter) ?? 0) + 1);
    }
    const isShared = (letter: string): boolean => wordsWith.get(letter) !== 1;
    const usable = spelt.filter(([, { letters }]) => !this.crosses || letters.some(isShared));
    return { byItem: new Map(usable), words: spelt.length, lang };
  }
}

export const crosswordList = /* @__PURE__ */ new PuzzleList(true);
export const wordSearchList = /* @__PURE__ */ new PuzzleList(false);

export interface SplitOptions {
  readonly seed: string;
  readonly direction?: StudyValues['direction'];
  /** The most words in one puzzle. */
  readonly words: number;
}

/** All the puzzles of a list at once, as paper needs them, and the items that are in none. */
export function splitList<Made extends Puzzle>(
  kind: PuzzleList,
  list: List,
  { seed, direction = 'forward' }: SplitOptions,
  deal: (waiting: readonly Question[], random: Random) => Made,
): { puzzles: Made[]; leftOut: List } {
  const random = Random.fromSeed(seed);
  const isBackward = (): boolean =>
    direction === 'both' ? random.below(2) === 1 : direction === 'backward';
  const questions = random.shuffle(list).map((item) => ask(list, item, isBackward()));
  let waiting = kind.lineUp(questions, direction);
  const asked = new Set(waiting.map(({ item }) => item));
  const puzzles: Made[] = [];
  while (waiting.length > 0) {
    const puzzle = deal(waiting, random);
    puzzles.push(puzzle);
    waiting = waiting.filter((each) => !puzzle.entries.some(({ question }) => question === each));
  }
  return { puzzles, leftOut: list.filter((item) => !asked.has(item)) };
}

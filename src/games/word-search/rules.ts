import type { Side } from '../../content/rules/faces.js';
import { isIntegerIn } from '../../engine/json.js';
import { oneOf, toggle } from '../../engine/options.js';
import type { Cell } from '../../study/rules/puzzles/letters.js';
import { wordSearchList, wordsOption } from '../../study/rules/puzzles/puzzle-list.js';
import {
  cellsOn,
  type Directions,
  type Line,
} from '../../study/rules/puzzles/word-search-layout.js';
import { dealWordSearch, type WordSearchPuzzle } from '../../study/rules/puzzles/word-search.js';
import { studyRules } from '../../study/rules/study-rules.js';
import type { StudyTurn, StudyTypes } from '../../study/rules/types.js';

interface Mark extends Line {
  /** Whether it was shown, and not found. */
  readonly revealed: boolean;
}

/** What the player may know of a word. */
export interface WordSearchWord {
  readonly prompt: Side;
  /** As a clue gives them: `5`, `3, 4` or `4-3`. */
  readonly lengths: string;
  /** With `clues`, it is absent until the word is marked. */
  readonly answer?: string;
  readonly mark: Mark | null;
}

interface Board {
  readonly puzzle: WordSearchPuzzle;
  readonly hasClues: boolean;
  readonly marks: readonly (Mark | null)[];
  /** The index of the word that was marked last. */
  readonly latest: number | null;
}

export interface WordSearchGame {
  options: { words: number; directions: Directions; clues: boolean };
  board: Board;
  move: { type: 'mark'; from: Cell; to: Cell } | { type: 'reveal'; word: number };
  view: Pick<WordSearchPuzzle, 'cells' | 'dir'> &
    Pick<Board, 'latest'> & { readonly words: readonly WordSearchWord[] };
  result: object;
}

export type WordSearchTypes = StudyTypes<WordSearchGame>;

export const wordSearchRules = studyRules<WordSearchGame>({
  name: 'word-search',

  options: {
    words: wordsOption(),
    directions: {
      ...oneOf(['easy', 'all'], 'easy'),
      help: 'Whether words run in the reading direction and down (`easy`), or in `all` eight directions.',
    },
    clues: { ...toggle(false), help: 'Lists the words’ prompts, in place of the words.' },
  },

  check: (list) => wordSearchList.check(list),
  askable: (questions, direction) => wordSearchList.lineUp(questions, direction),

  deal(turn) {
    const { words, directions, clues } = turn.options;
    const puzzle = dealWordSearch(turn.study.waiting, turn.random, words, directions);
    turn.take(puzzle.entries.map(({ question }) => question));
    return { puzzle, hasClues: clues, marks: puzzle.entries.map(() => null), latest: null };
  },

  moves: {
    /** A word counts wherever it can be read, and may be marked from either end. */
    mark(board, { from, to }, turn) {
      const { cells, entries } = board.puzzle;
      if (!isCell(from, cells) || !isCell(to, cells)) return undefined;
      const read = cellsOn({ from, to }).map(([row, column]) => cells[row]?.[column]);
      const word = [read, [...read].reverse()]
        .map((each) =>
          entries.findIndex(({ letters }, at) => !board.marks[at] && `${letters}` === `${each}`),
        )
        .find((index) => index >= 0);
      return word === undefined
        ? undefined
        : settle(board, word, { from, to, revealed: false }, turn);
    },

    reveal(board, { word }, turn) {
      const { entries } = board.puzzle;
      if (!isIntegerIn(word, 0, entries.length - 1) || board.marks[word]) return undefined;
      const { from, to } = entries[word] as Line;
      return settle(board, word, { from, to, revealed: true }, turn);
    },
  },

  view: ({ puzzle: { cells, dir, entries }, hasClues, marks, latest }) => ({
    cells,
    dir,
    latest,
    words: entries.map(({ question: { prompt }, lengths, text }, index) => {
      const mark = marks[index] ?? null;
      return { prompt, lengths, mark, ...((mark || !hasClues) && { answer: text }) };
    }),
  }),
});

const isCell = (cell: unknown, cells: WordSearchPuzzle['cells']): cell is Cell =>
  Array.isArray(cell) &&
  isIntegerIn(cell[0], 0, cells.length - 1) &&
  isIntegerIn(cell[1], 0, (cells[0]?.length ?? 0) - 1);

/** A word that is listed twice is in the grid once, so one mark serves both. */
function settle(board: Board, word: number, mark: Mark, turn: StudyTurn<WordSearchGame>): Board {
  const { entries } = board.puzzle;
  const marks = entries.map(({ letters, question }, index) => {
    if (`${letters}` !== `${entries[word]?.letters}`) return board.marks[index] ?? null;
    turn.attempt(question, mark.revealed ? 'wrong' : 'right');
    return mark;
  });
  if (marks.every(Boolean)) turn.endRound();
  return { ...board, marks, latest: word };
}

import type { Side } from '../../content/rules/faces.js';
import { isIntegerIn } from '../../engine/json.js';
import { MAX_TYPED_LENGTH } from '../../engine/limits.js';
import { judgeTyped } from '../../study/rules/answers.js';
import { cellsAt } from '../../study/rules/puzzles/crossword-layout.js';
import {
  dealCrossword,
  type Crossword,
  type CrosswordEntry,
} from '../../study/rules/puzzles/crossword.js';
import { isSameCell, lettersOf, type Cell } from '../../study/rules/puzzles/letters.js';
import { crosswordList, wordsOption } from '../../study/rules/puzzles/puzzle-list.js';
import { keyOf, withoutAccents } from '../../study/rules/same-words.js';
import { studyRules } from '../../study/rules/study-rules.js';
import type { StudyTurn, StudyTypes } from '../../study/rules/types.js';

/** Any but an `open` word is finished, and its letters stay. `almost` lacked only its accents. */
type Status = 'open' | 'right' | 'almost' | 'revealed';

/** What the player may know of a word. */
export interface CrosswordWord {
  readonly number: number;
  readonly down: boolean;
  readonly cells: readonly Cell[];
  readonly prompt: Side;
  /** As a clue gives them: `5`, `3, 4` or `4-3`. */
  readonly lengths: string;
  readonly status: Status;
  /** Once it is finished. */
  readonly answer?: string;
  readonly note?: string;
}

interface Board {
  readonly puzzle: Crossword;
  /** What has been written, by row and column: `''` in an empty cell, and `null` where there is none. */
  readonly cells: readonly (readonly (string | null)[])[];
  readonly statuses: readonly Status[];
  /** The cells that a check found wrong, until they are written over. */
  readonly mistakes: readonly Cell[];
  /** What the latest move came to, unless it only wrote letters. */
  readonly feedback: { readonly revealed: number } | { readonly almost: number } | null;
}

export interface CrosswordGame {
  options: { words: number };
  board: Board;
  move:
    | { type: 'enter'; word: number; text: string }
    | { type: 'check' }
    | { type: 'reveal'; word: number };
  view: Pick<Board, 'cells' | 'mistakes' | 'feedback'> & {
    readonly words: readonly CrosswordWord[];
    readonly dir: 'ltr' | 'rtl';
    readonly answered: number;
  };
  result: object;
}

export type CrosswordTypes = StudyTypes<CrosswordGame>;
type Turn = StudyTurn<CrosswordGame>;

export const crosswordRules = studyRules<CrosswordGame>({
  name: 'cross-word',
  options: { words: wordsOption() },
  check: (list) => crosswordList.check(list),
  askable: (questions, direction) => crosswordList.lineUp(questions, direction),

  deal(turn) {
    const puzzle = dealCrossword(turn.study.waiting, turn.random, turn.options.words);
    turn.take(puzzle.entries.map(({ question }) => question));
    return {
      puzzle,
      cells: puzzle.cells.map((row) => row.map((letter) => letter && '')),
      statuses: puzzle.entries.map(() => 'open'),
      mistakes: [],
      feedback: null,
    };
  },

  moves: {
    enter(board, { word, text }, turn) {
      const entry = openEntry(board, word);
      if (!entry || typeof text !== 'string' || text.length > MAX_TYPED_LENGTH) return undefined;
      const parts = text.split('_').map((part) => lettersOf(part, board.puzzle.lang));
      const letters = parts.flatMap((part, index) => (index ? ['', ...part] : part));
      const next = letters.length <= entry.letters.length && write(board, entry, letters);
      if (!next || `${writtenIn(next, entry)}` === `${writtenIn(board, entry)}`) return undefined;
      return endIfSolved({ ...next, feedback: null }, turn);
    },

    check(board, _move, turn) {
      const full = board.puzzle.entries.filter(
        (entry, index) => board.statuses[index] === 'open' && isFull(board, entry),
      );
      if (full.length === 0) return undefined;
      const next = full.reduce(
        (sofar, entry) => judge(sofar, entry, writtenIn(board, entry), turn),
        board,
      );
      const almost = next.statuses.filter(
        (each, at) => each === 'almost' && board.statuses[at] === 'open',
      ).length;
      return endIfSolved({ ...next, feedback: { almost } }, turn);
    },

    reveal(board, { word }, turn) {
      const entry = openEntry(board, word);
      if (!entry) return undefined;
      const judged = isFull(board, entry)
        ? judge(board, entry, writtenIn(board, entry), turn)
        : board;
      turn.attempt(entry.question, 'wrong');
      const next = openEntry(judged, word) ? finish(judged, entry, 'revealed') : judged;
      return endIfSolved({ ...next, feedback: { revealed: word as number } }, turn);
    },
  },

  // In another layout, what has been written would land in the wrong cells.
  course: ({ puzzle }) =>
    puzzle.entries.map(({ question, row, column, down }) => [question.item.id, row, column, down]),

  view(board, { total, waiting }) {
    const { puzzle, cells, statuses, mistakes, feedback } = board;
    const words = puzzle.entries.map((entry, index) => {
      const { number, down, lengths, text, question } = entry;
      const status = statuses[index] ?? 'open';
      const shown = status !== 'open' && { answer: text, note: question.item.note };
      return {
        number,
        down,
        cells: cellsOf(entry),
        prompt: question.prompt,
        lengths,
        status,
        ...shown,
      };
    });
    const unfilled = puzzle.entries.filter((entry) => !isFull(board, entry)).length;
    const answered = total - waiting.length - unfilled;
    return { cells, words, mistakes, feedback, dir: puzzle.dir, answered };
  },
});

const cellsOf = (entry: CrosswordEntry): Cell[] => cellsAt(entry, entry.letters.length);

const writtenIn = ({ cells }: Board, entry: CrosswordEntry): string[] =>
  cellsOf(entry).map(([row, column]) => cells[row]?.[column] ?? '');

const isFull = (board: Board, entry: CrosswordEntry): boolean =>
  !writtenIn(board, entry).includes('');

const openEntry = ({ puzzle, statuses }: Board, word: unknown): CrosswordEntry | undefined =>
  isIntegerIn(word, 0, statuses.length - 1) && statuses[word] === 'open'
    ? puzzle.entries[word]
    : undefined;

/** Hebrew's five final letters each stand just before their usual forms, which solvers write instead. */
const usualForm = (letter = ''): string =>
  letter.replace(/[ךםןףץ]/, (final) => String.fromCharCode(final.charCodeAt(0) + 1));

const isSame = (one?: string, other?: string): boolean => usualForm(one) === usualForm(other);

const isAlike = (one = '', other = ''): boolean =>
  isSame(withoutAccents(keyOf(one)), withoutAccents(keyOf(other)));

/** Fills a word's cells with these letters and then with nothing, but for those of finished words. */
function write(board: Board, entry: CrosswordEntry, letters: readonly string[]): Board {
  const { puzzle, statuses } = board;
  const fixed = puzzle.entries.filter((_, index) => statuses[index] !== 'open').flatMap(cellsOf);
  const cells = board.cells.map((row) => [...row]);
  cellsOf(entry).forEach((cell, at) => {
    if (!fixed.some(isSameCell(cell))) (cells[cell[0]] as string[])[cell[1]] = letters[at] ?? '';
  });
  const isKept = ([row, column]: Cell): boolean =>
    cells[row]?.[column] === board.cells[row]?.[column];
  return { ...board, cells, mistakes: board.mistakes.filter(isKept) };
}

function finish(board: Board, entry: CrosswordEntry, status: Status): Board {
  const { entries } = board.puzzle;
  const statuses = board.statuses.map((each, index) => (entries[index] === entry ? status : each));
  return { ...write(board, entry, entry.letters), statuses };
}

/** A word that is right, or is but for its accents, is finished. Another has its mistakes marked. */
function judge(board: Board, entry: CrosswordEntry, written: readonly string[], turn: Turn): Board {
  const { letters, question } = entry;
  const given = written.join('');
  const wrong = cellsOf(entry).filter((_, at) => !isAlike(written[at], letters[at]));
  if (wrong.length === 0) {
    const outcome = letters.every((letter, at) => isSame(written[at], letter)) ? 'right' : 'almost';
    turn.attempt(question, outcome, given);
    return finish(board, entry, outcome);
  }
  // One slip, or a right answer that is not the grid's, is worth a half.
  turn.attempt(
    question,
    judgeTyped(question, given).outcome === 'wrong' ? 'wrong' : 'almost',
    given,
  );
  const fresh = wrong.filter((cell) => !board.mistakes.some(isSameCell(cell)));
  return { ...board, mistakes: [...board.mistakes, ...fresh] };
}

function endIfSolved(board: Board, turn: Turn): Board {
  const { cells, entries } = board.puzzle;
  const isSolved = cells.every((letters, row) =>
    letters.every((letter, column) => !letter || isSame(board.cells[row]?.[column] ?? '', letter)),
  );
  if (!isSolved) return board;
  const open = entries.filter((_, index) => board.statuses[index] === 'open');
  const solved = open.reduce((sofar, entry) => judge(sofar, entry, entry.letters, turn), board);
  turn.endRound();
  return solved;
}

// A sheet with a question, several choices and a key to the right one, as quiz sites' templates have.
import { meaningsOf } from '../../content/table/heading-words.js';
import type { Known, Layout } from '../../content/table/layout.js';
import { filledCells, rowWords, wordsOf, type TableRow } from '../../content/table/rows.js';
import { asWord } from '../../engine/options.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { ColumnRole } from '../types.js';

/** Templates have instructions above their heading. */
const MAX_ROWS_ABOVE = 15;
const MIN_UNHEADED_CHOICES = 3;
/** "Answer 1 - max 75 characters", "Option B" or just "C". */
const CHOICE = /^(\p{L}*?)(?:\s*([1-9])|(?:^|\s+)\(?([a-h]))(?![\p{L}\p{N}])/u;
const KEY =
  /\b(corre[ct]|right|key|gabarito|certa|richtig|lösung|solu[ct]|bonne|giusta|esatta|juist|goed|poprawn|doğru)|正解|正确|صحيح|^(answer|resposta|respuesta|réponse|antwort|risposta|antwoord|odpowiedź|cevap|答え|答案)s?$/;

const ASKED =
  /^(front|question|prompt|pergunta|frente|pregunta|frage|vorderseite|domanda|vraag|pytanie|soru|問題|问题|(ال)?سؤال)s?$/;
/** "Question type" and "Question #". */
const ABOUT_QUESTION = /\b(type?|tipo|id|no|nr|number|categor\w+)\b|#/;
const LETTERED = /^\(?([a-h])[.)] +/i;

const textOf = (row: TableRow, column: number): string =>
  asWord(wordsOf(row.cells[column]).replaceAll('_', ' ')) ?? '';
const placeOf = (mark: string): number => (Number(mark) || parseInt(mark, 36) - 9) - 1;

/** The choices that a key such as "2", "b)" or "1, 3" points to, from 0. None if it is no key. */
function placesIn(key: string, count: number): number[] {
  // A script may write the second as 2.0.
  const marks = String(Number(key) || key)
    .replace(/^\p{L}{4,} (?=\w$)|[().]/gu, '')
    .split(/\s*[,;]\s*/);
  const places = marks.map((mark) => (/^[1-9a-h]$/.test(mark) ? placeOf(mark) : count));
  return places.every((place) => place < count) ? places : [];
}

/** The columns of a row that are headed as a series of choices, in the order of their marks. */
function choicesIn(row: TableRow): number[] {
  const marks = row.cells.map((_, column) => CHOICE.exec(textOf(row, column)));
  const columnOf = (stem: string | undefined, place: number): number =>
    marks.findIndex(
      (mark) => mark && mark[1] === stem && placeOf(mark[2] ?? mark[3] ?? '') === place,
    );
  const stem = marks.find(
    (mark) => mark && columnOf(mark[1], 0) >= 0 && columnOf(mark[1], 1) >= 0,
  )?.[1];
  const choices: number[] = [];
  while (stem !== undefined && columnOf(stem, choices.length) >= 0)
    choices.push(columnOf(stem, choices.length));
  return choices;
}

/** Of these columns, the one with the most words in it. */
function wordiest(rows: readonly TableRow[], columns: readonly number[]): number | undefined {
  const lengths = columns.map((column) =>
    rows.reduce((sum, row) => sum + wordsOf(row.cells[column]).length, 0),
  );
  return columns[lengths.indexOf(Math.max(...lengths))];
}

/** The heading and the roles of a quiz's sheet, if the rows are one. */
export function findQuiz(all: readonly TableRow[]): Known | undefined {
  const rows = all.filter((row) => filledCells(row).length > 1);
  for (const [place, heading] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const choices = choicesIn(heading);
    const others = [...heading.cells.keys()].filter((column) => !choices.includes(column));
    const key = others.find((column) => KEY.test(textOf(heading, column)));
    if (choices.length < 2 || key === undefined) continue;
    const meanings = meaningsOf(heading);
    const free = others.filter(
      (column) =>
        column !== key &&
        !/note|image/.test(meanings[column]?.topic ?? '') &&
        !ABOUT_QUESTION.test(textOf(heading, column)),
    );
    const before = free.filter((column) => column < Math.min(...choices));
    const named = free.filter((column) => ASKED.test(textOf(heading, column).replace(/ .*/s, '')));
    const candidates = [named, before].find(({ length }) => length > 0) ?? free;
    const question = wordiest(rows.slice(place + 1), candidates);
    const roles = meanings.map(({ topic }, column): ColumnRole => {
      if (choices.includes(column)) return 'choice';
      if (column === key || column === question) return column === key ? 'key' : 'front';
      return topic === 'note' ? 'note' : topic === 'image' ? 'frontImage' : 'ignored';
    });
    return { headingRow: heading.index + 1, roles };
  }
  return findUnheaded(rows);
}

/** A question first and a key last. Keys that are numbers could as well be a word list's units. */
function findUnheaded(rows: readonly TableRow[]): Known | undefined {
  const last = Math.max(0, ...rows.map(({ cells }) => cells.length - 1));
  const keys = rows.map((row) => textOf(row, last));
  const isQuiz =
    last > MIN_UNHEADED_CHOICES &&
    keys.every((key) => placesIn(key, last - 1).length > 0) &&
    (keys.every((key) => !Number(key)) || rows.some((row) => /[?؟_…]/.test(wordsOf(row.cells[0]))));
  const choices = Array.from({ length: last - 1 }, () => 'choice' as const);
  return isQuiz ? { headingRow: null, roles: ['front', ...choices, 'key'] } : undefined;
}

/** Gives a function that casts a row's choices as its answer and its wrong options, by its key. */
export function keyReader(
  { roles, body, heading }: Layout,
  doubts: Doubt[],
): (row: TableRow) => Layout['roles'] {
  const key = roles.indexOf('key');
  if (key < 0) return () => roles;
  const given = [...roles.keys()].filter((column) => roles[column] === 'choice');
  const headed = heading ? choicesIn(heading) : [];
  const choices =
    given.length === headed.length && given.every((column) => headed.includes(column))
      ? headed
      : given;
  // A program counts from 0.
  const keys = body.map((row) => textOf(row, key));
  const isFromZero = keys.includes('0') && !keys.includes(`${choices.length}`);
  const pointedTo = (row: TableRow): number[] => {
    const written = textOf(row, key).replace(/\d+/g, (n) => `${Number(n) + Number(isFromZero)}`);
    return placesIn(written, choices.length).map((place) => Number(choices[place]));
  };
  const spelt = (row: TableRow): number[] =>
    choices.filter((column) => row.cells[column] && textOf(row, column) === textOf(row, key));
  // The key "2" may be the second choice or the number two, so the whole column decides.
  const count = (read: typeof spelt): number => body.filter((row) => read(row).length).length;
  const pointing = count(pointedTo);
  const isSpelt = pointing === 0 || count(spelt) > pointing;
  const torn =
    !isSpelt &&
    count(spelt) === pointing &&
    body.find((row) => Number(textOf(row, key)) && spelt(row)[0] !== pointedTo(row)[0]);
  if (torn) doubts.push(doubt('ambiguous-key', atRow(torn.index, rowWords(torn))));

  return (row) => {
    const right = (isSpelt ? spelt : pointedTo)(row);
    return roles.map((role, column) => {
      if (column === key) return isSpelt ? 'back' : 'ignored';
      if (role !== 'choice') return role;
      if (!right.includes(column)) return 'wrong';
      return isSpelt ? 'ignored' : column === right[0] ? 'back' : 'accept';
    });
  };
}

/** A game shuffles the choices, so "A. Lima" and "B. Quito" lose their letters. */
export function withoutLetters(row: TableRow, { roles }: Layout): TableRow {
  const choices = row.cells.filter((cell, column) => cell && roles[column] === 'choice');
  const areLettered = choices.every(
    (cell, place) => placeOf(LETTERED.exec(wordsOf(cell))?.[1] ?? '') === place,
  );
  if (choices.length < 2 || !areLettered) return row;
  const cells = row.cells.map((cell, column) =>
    cell && !cell.markup && /choice|key/.test(roles[column] ?? '')
      ? { ...cell, text: cell.text?.replace(LETTERED, '') }
      : cell,
  );
  return { ...row, cells };
}

/** Under "Answer, Question", the second column is the one to ask. */
export function withQuestionFirst(layout: Layout): Layout {
  const { heading, roles } = layout;
  const isTurned =
    heading &&
    ASKED.test(textOf(heading, roles.indexOf('back'))) &&
    !ASKED.test(textOf(heading, roles.indexOf('front')));
  if (!isTurned) return layout;
  const turn = (role: ColumnRole | undefined): ColumnRole | undefined =>
    role === 'front' ? 'back' : role === 'back' ? 'front' : role;
  return { ...layout, roles: roles.map(turn) };
}

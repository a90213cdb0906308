// The crossword and the word search.
import { html, nothing, type TemplateResult } from 'lit';
import type { List } from '../../../study/rules/list.js';
import { crosswordsOf, type Crossword } from '../../../study/rules/puzzles/crossword.js';
import type { Entry, Puzzle, SplitOptions } from '../../../study/rules/puzzles/puzzle-list.js';
import type { Directions } from '../../../study/rules/puzzles/word-search-layout.js';
import { wordSearchesOf } from '../../../study/rules/puzzles/word-search.js';
import {
  frameOf,
  holesOf,
  lettersOf,
  numbersOf,
  renderGrid,
  ringAround,
  squaresOf,
} from './grid.js';
import { longestOf, renderSide, type Sheet } from './parts.js';
import type { Texts } from './texts.js';

type Options = Omit<SplitOptions, 'words'>;

/** As many clues as fit on a page under their grid. */
const MOST_WORDS = { short: 25, long: 14 };
const LETTERS_A_LINE = 38;
const LAYOUTS_TRIED = 6;
/** In ems: what Letter leaves under the tallest heading, a line of a clue, and a picture in one. */
const HEIGHTS = { page: 45.5, line: 1.35, picture: 2.8 };

function wordsAPage(list: List): number {
  const sides = list.flatMap(({ prompt, answer }) => [prompt, answer]);
  const isLong = sides.some(({ image }) => image) || longestOf(sides) > LETTERS_A_LINE;
  return isLong ? MOST_WORDS.long : MOST_WORDS.short;
}

/** About how tall a column of these clues is. */
const heightOf = (entries: readonly Entry[]): number =>
  entries
    .map(({ question: { prompt } }) =>
      prompt.image
        ? HEIGHTS.picture
        : HEIGHTS.line * Math.ceil(longestOf([prompt]) / LETTERS_A_LINE),
    )
    .reduce((sum, height) => sum + height, 0);

const renderClue = ({ question, lengths }: Entry, { dir }: Puzzle): TemplateResult =>
  html`${renderSide(question.prompt)} <bdi class="lengths" dir=${dir}>(${lengths})</bdi>`;

/** Of a few layouts, the one on the fewest pages. A word that crosses none is no puzzle. */
function fewestCrosswords(list: List, options: Options): Crossword[] {
  const words = wordsAPage(list);
  const least = Math.ceil(list.length / words);
  let best = crosswordsOf(list, { ...options, words }).puzzles;
  for (let tried = 1; tried * least < LAYOUTS_TRIED && best.length > least; tried++) {
    const { puzzles } = crosswordsOf(list, { ...options, words, seed: `${options.seed} ${tried}` });
    if (puzzles.length < best.length) best = puzzles;
  }
  return best.filter(({ entries }) => entries.length > 1);
}

export const crosswordSheets = (list: List, options: Options, texts: Texts): Sheet[] =>
  fewestCrosswords(list, options).map((puzzle) => {
    const { entries, lang } = puzzle;
    const columns = [false, true].map((isDown) => entries.filter(({ down }) => down === isDown));
    const renderClues = (renderOne: (entry: Entry) => unknown): TemplateResult => {
      const lists = columns.map((own, isDown) => {
        const rows = own.map(
          (entry) =>
            html`<li>
              <span class="number">${entry.number}</span><span>${renderOne(entry)}</span>
            </li>`,
        );
        return html`<section>
          <h2>${isDown ? texts.down : texts.across}</h2>
          <ol>
            ${rows}
          </ol>
        </section>`;
      });
      return html`<div class="clues">${lists}</div>`;
    };
    const room = HEIGHTS.page - Math.max(...columns.map(heightOf));
    const empty = [holesOf(puzzle), squaresOf(puzzle), numbersOf(puzzle)];
    return {
      questions: entries.map(({ question }) => question),
      body: [renderGrid(puzzle, room, empty), renderClues((entry) => renderClue(entry, puzzle))],
      key: [
        renderGrid(puzzle, room, [empty, lettersOf(puzzle)]),
        renderClues(({ text }) => renderSide({ text, lang })),
      ],
    };
  });

export function searchSheets(
  list: List,
  options: Options & { directions: Directions; clues: boolean },
): Sheet[] {
  const { clues } = options;
  const words = clues ? wordsAPage(list) : MOST_WORDS.short;
  return wordSearchesOf(list, { ...options, words }).puzzles.map((puzzle) => {
    const { entries, lang } = puzzle;
    const renderWord = ({ question, text }: Entry): TemplateResult =>
      html`${clues ? renderSide(question.prompt) : nothing} <b>${renderSide({ text, lang })}</b>`;
    const renderWords = (renderOne: (entry: Entry) => unknown): TemplateResult => {
      const rows = entries.map(
        (entry) => html`<li><span class="box"></span><span>${renderOne(entry)}</span></li>`,
      );
      return html`<ol class="words" .style=${`columns:${clues ? 2 : 3}`}>
        ${rows}
      </ol>`;
    };
    const room =
      HEIGHTS.page - (clues ? heightOf(entries) / 2 : (HEIGHTS.line * entries.length) / 3);
    const letters = [frameOf(puzzle), lettersOf(puzzle)];
    const rings = entries.map((entry) => ringAround(puzzle, entry));
    return {
      questions: entries.map(({ question }) => question),
      body: [
        renderGrid(puzzle, room, letters),
        renderWords(clues ? (entry) => renderClue(entry, puzzle) : renderWord),
      ],
      key: [renderGrid(puzzle, room, [letters, rings]), renderWords(renderWord)],
    };
  });
}

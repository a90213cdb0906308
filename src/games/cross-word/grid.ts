import { html, nothing, type TemplateResult } from 'lit';
import { isSameCell, type Cell } from '../../study/rules/puzzles/letters.js';
import type { Pen } from './pen.js';
import type { CrosswordWord } from './rules.js';
import type { CrosswordState } from './store.js';

/** A pointer that presses these leaves the focus, and a phone's keyboard, where they are. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** The part names of a cell, which style it too. */
function partsOf({ words, mistakes, phase }: CrosswordState, pen: Pen, cell: Cell): string {
  const has = ({ cells }: CrosswordWord): boolean => cells.some(isSameCell(cell));
  const place =
    phase === 'playing' ? (words[pen.word]?.cells.findIndex(isSameCell(cell)) ?? -1) : -1;
  const finished = words.filter((word) => word.status !== 'open' && has(word));
  return [
    'cell',
    place >= 0 && (place === pen.at ? 'cell-current' : 'cell-word'),
    mistakes.some(isSameCell(cell)) && 'cell-wrong',
    finished.length > 0 &&
      (finished.every(({ status }) => status === 'revealed') ? 'cell-revealed' : 'cell-right'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** It is for eyes and pointers. Keys and screen readers have the fields beside the clues. */
export function renderGrid(state: CrosswordState, pen: Pen, lang?: string): TemplateResult {
  const renderCell = (letter: string | null, cell: Cell): TemplateResult => {
    if (letter === null) return html`<span class="cell"></span>`;
    const begun = state.words.find(({ cells }) => isSameCell(cell)(cells[0] as Cell));
    return html`<span
      class="cell"
      part=${partsOf(state, pen, cell)}
      data-number=${begun?.number ?? nothing}
      .style=${`--_turn:${cell[0] + cell[1]}`}
      aria-hidden="true"
      @click=${(press: Event) => pen.press(cell, press)}
      ><b>${letter}</b></span
    >`;
  };
  return html`
    <div
      class="grid"
      part="grid"
      dir=${state.dir}
      lang=${lang ?? nothing}
      translate="no"
      aria-hidden="true"
      @mousedown=${keepFocus}
    >
      ${state.cells.map((letters, row) => html`<div class="row">${letters.map((letter, column) => renderCell(letter, [row, column]))}</div>`)}
    </div>
  `;
}

/** The present word's cells again, in a line beside its clue, where a phone's keyboard can't hide them. */
export function renderBoxes(state: CrosswordState, pen: Pen, lang?: string): TemplateResult {
  const { cells, lengths } = state.words[pen.word] as CrosswordWord;
  let end = 0;
  const ends = lengths.split(/\D+/).map((length) => (end += Number(length)));
  const renderBox = (cell: Cell, at: number): TemplateResult =>
    html`<span
      class="cell"
      part=${partsOf(state, pen, cell).replace('cell-word', '')}
      ?data-apart=${ends.includes(at)}
      ><b>${state.cells[cell[0]]?.[cell[1]]}</b></span
    >`;
  return html`
    <div
      class="boxes"
      dir=${state.dir}
      lang=${lang ?? nothing}
      translate="no"
      aria-hidden="true"
      .style=${`--_length:${cells.length + ends.length / 3}`}
    >
      <div class="row">${cells.map(renderBox)}</div>
    </div>
  `;
}

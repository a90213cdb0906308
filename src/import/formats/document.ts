// Finds the list in a page or a word processor's document, among its headings and its prose.
import { spell } from '../../content/children/notation.js';
import { markupText } from '../../content/rules/markup.js';
import { atMost, checkRows, MAX_ROWS } from '../limits.js';
import { lineOf, tidy, withMediaAtHand, type Grid } from '../grid.js';
import { atRow, DeckError, doubt, type Doubt } from '../problems.js';
import type { DeckFormat, ReadOptions } from '../types.js';
import { readTable, type DocumentTable } from './document-table.js';
import { BLOCK, isShown, markupOf } from './inline.js';
import { readLines } from './lines.js';
import { descendantsOf, element, parseHtml, type XmlElement, type XmlNode } from './xml.js';

/** What people type between a word and its meaning, and seldom in a sentence. */
const DIVIDED = /\S(\s*[\t=→]\s*|\s[-–—]+>?\s)\S/;
const TITLE = /^(h[1-6]|caption)$/;
const MAX_TITLE_LENGTH = 80;

interface Line {
  text: string;
  readonly role?: 'title' | 'item';
}

/** Like tables, or the lines outside all tables. */
interface Part {
  readonly name: string;
  /** How many of its rows look like those of a list. */
  readonly weight: number;
  read(): (Omit<Grid, 'source'> & Partial<Grid>) | Promise<Grid>;
}

/** Refuses a document that is too long, before the time is taken to parse it. */
export function checkLength(xml: string): void {
  const count = (tag: RegExp): number => atMost(MAX_ROWS + 1, xml.matchAll(tag));
  checkRows(count(/<(tr|w:tr|table:table-row)[\s>]/gi) || count(/<(li|(w:|text:)?p)[\s>]/gi));
}

export function readHtml(html: string, options: ReadOptions): Promise<Grid> {
  checkLength(html);
  return readDocument(parseHtml(html), 'html', options);
}

/** Reads the part that is asked for as a `sheet`, or else the one with the longest list. */
export async function readDocument(
  body: XmlElement,
  format: DeckFormat,
  options: ReadOptions,
): Promise<Grid> {
  const { lines, tables, title } = outline(body);
  const all = [...tableParts(tables, title), ...linesPart(lines, options)];
  const parts = all.map((part, place) => ({
    ...part,
    name: all.length > 1 ? `${place + 1}: ${part.name}` : part.name,
  }));
  const sheets = parts.map(({ name }) => name);
  const { sheet: asked } = options;
  const [longest, ...others] = [...parts].sort((one, other) => other.weight - one.weight);
  if (!longest) throw new DeckError('empty', {});
  const chosen = asked === undefined ? longest : parts.find(({ name }) => name === asked);
  if (!chosen) throw new DeckError('no-such-sheet', { sheet: `${asked}`, sheets });

  const grid = await chosen.read();
  const lists = asked === undefined ? others.filter(({ weight }) => weight > 1) : [];
  const choice = doubt('other-lists', {
    sheet: chosen.name,
    others: lists.map(({ name }) => name),
  });
  return {
    ...grid,
    source: { ...grid.source, format, ...(parts.length > 1 && { sheet: chosen.name, sheets }) },
    doubts: [...(lists.length > 0 ? [choice] : []), ...grid.doubts],
  };
}

/** A document's tables, the lines outside them, and the title above the first table. */
function outline(body: XmlElement): { lines: Line[]; tables: DocumentTable[]; title?: string } {
  const lines: Line[] = [];
  const tables: DocumentTable[] = [];
  let title: string | undefined;
  let line: Line | undefined;
  const write = (node: XmlNode, role: Line['role']): void => {
    const words = markupText(markupOf(node), spell);
    if (!line && !words.trim()) return;
    if (!line) lines.push((line = { text: '', role }));
    line.text += words;
  };

  (function visit(node: XmlNode, around?: Line['role']): void {
    if (typeof node === 'string' || isPhrase(node)) return write(node, around);
    if (!isShown(node)) return;
    const { name } = node;
    if (name === 'dd') return write(element('span', [element('tab'), node]), around);
    const table = name === 'table' && readTable(node);
    if (BLOCK.test(name)) line = undefined;
    if (table) {
      descendantsOf(node, 'caption').forEach((caption) => visit(caption));
      if (tables.length === 0) title = titleAmong(lines);
      return void tables.push(table);
    }
    const count = lines.length;
    const role = TITLE.test(name) ? 'title' : /^(li|dt)$/.test(name) ? 'item' : around;
    for (const child of node.children) visit(child, role);
    if (name === 'p' && lines.length === count) lines.push({ text: '' });
    if (BLOCK.test(name) && name !== 'dt') line = undefined;
  })(body);
  return { lines, tables, title };
}

/** Whether an element stays within a line. */
const isPhrase = ({ name, children }: XmlElement): boolean =>
  !BLOCK.test(name) && children.every((child) => typeof child === 'string' || isPhrase(child));

function titleAmong(lines: readonly Line[]): string | undefined {
  const texts = [...lines.filter(({ role }) => role === 'title'), ...lines].map(({ text }) =>
    tidy(text),
  );
  // A line with a blank to fill in, or with a sentence's end, is for the pupil.
  return texts.find((text) => text && text.length <= MAX_TITLE_LENGTH && !/__|[.:]$/.test(text));
}

/** Tables of one width go on from each other. One with a single row may be for a pupil's name. */
function tableParts(tables: readonly DocumentTable[], title: string | undefined): Part[] {
  const alike = new Map<number, DocumentTable['rows'][]>();
  for (const { rows, width } of tables) {
    const shape = rows.length > 1 ? width : -width;
    alike.set(shape, [...(alike.get(shape) ?? []), rows]);
  }
  return [...alike.values()].map((group) => {
    const doubts: Doubt[] = [];
    const rows = group.flat().map((row, index) => ({
      ...row,
      index,
      cells: row.cells.map((cell) => withMediaAtHand(cell, index, doubts)),
    }));
    const name = atRow(0, rows.map(lineOf).find(Boolean) ?? '').text;
    return { name, weight: rows.length, read: () => ({ rows, doubts, title }) };
  });
}

function linesPart(all: readonly Line[], options: ReadOptions): Part[] {
  const lines = all.filter(({ text, role }) => role !== 'title' && text.trim());
  const listed = lines.filter(({ text, role }) => role === 'item' || DIVIDED.test(text));
  if (!lines[0]) return [];
  // Prose above a list with bullets introduces it.
  const firstItem = all.findIndex(({ role }) => role === 'item');
  const start =
    2 * listed.length > lines.length && firstItem > 0 ? all.indexOf(listed[0] as Line) : 0;
  const text = all
    .map(({ text, role }, place) =>
      text && (role === 'title' || place < start) ? `# ${text}` : text,
    )
    .join('\n');
  return [
    {
      name: atRow(0, (listed[0] ?? lines[0]).text).text,
      weight: listed.length,
      read: () => readLines(text, { quotes: false, ...options }),
    },
  ];
}

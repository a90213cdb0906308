// LibreOffice's own formats. They hold each cell's words as they are shown.
import { isFilled, withMediaAtHand, type Grid, type GridCell } from '../grid.js';
import { atMost, checkColumns, MAX_COLUMNS } from '../limits.js';
import { DeckError, doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { checkLength, readDocument } from './document.js';
import { cellOf } from './inline.js';
import { checkLastRow, LIST_SIZE, readSheets, type Sheet, type SheetContent } from './sheets.js';
import {
  childOf,
  childrenOf,
  eachElement,
  element,
  elementsOf,
  textOf,
  type XmlElement,
  type XmlNode,
} from './xml.js';
import type { Archive } from './archive.js';

/** Comments, footnotes, deleted words, and what a merged cell hides. */
const UNREAD = /^(annotation|note|tracked-changes|covered-table-cell|desc|title|table-of-content)$/;
/** The elements that HTML has under another name. */
const RENAMED: Readonly<Record<string, string>> = {
  p: 'p',
  h: 'h1',
  span: 'span',
  tab: 'tab',
  ruby: 'ruby',
  table: 'table',
  'ruby-text': 'rt',
  'line-break': 'br',
  'list-item': 'li',
  'table-row': 'tr',
  'table-cell': 'td',
};
const VALUE = /<text:p[ >]/g;

type ToHtml = (node: XmlNode) => XmlNode[];

export function readOpenDocument(archive: Archive, options: ReadOptions): Promise<Grid> {
  const manifest = 'META-INF/manifest.xml';
  if (archive.has(manifest) && archive.textOf(manifest).includes('encryption-data')) {
    throw new DeckError('old-excel', {});
  }
  const xml = archive.textOf('content.xml');
  const [head = '', type] = xml.split(/<office:(spreadsheet|text|presentation|drawing)[\s/>]/, 2);
  const styles = new Map(elementsOf(head, 'style').map((style) => [style.attributes.name, style]));
  const toHtml = translator(styles, archive);
  if (type === 'text') {
    checkLength(xml);
    return readDocument(element('div', elementsOf(xml, 'body').flatMap(toHtml)), 'odt', options);
  }
  if (type !== 'spreadsheet') throw new DeckError(type ? 'document' : 'damaged', {});

  const sheets = xml
    .split(/(?=<table:table\s)/)
    .slice(1)
    .map((sheet): Sheet => {
      const { name = '', 'style-name': style } =
        elementsOf(/^[^>]*>/.exec(sheet)?.[0] ?? '', 'table')[0]?.attributes ?? {};
      return {
        name,
        isHidden: childOf(styles.get(style), 'table-properties')?.attributes.display === 'false',
        size: atMost(LIST_SIZE, sheet.matchAll(VALUE)),
        readInto: (content) => readSheet(sheet, toHtml, content),
      };
    });
  return readSheets(sheets, 'ods', options);
}

/** Gives a function that puts a document's elements into HTML's terms. */
function translator(styles: ReadonlyMap<string | undefined, XmlElement>, archive: Archive): ToHtml {
  return function toHtml(node): XmlNode[] {
    if (typeof node === 'string') return [node];
    const { name, attributes } = node;
    if (UNREAD.test(name)) return [];
    if (name === 's') return [' '];
    const href = name === 'frame' && childOf(node, 'image')?.attributes.href;
    if (href) {
      const alt = textOf(childOf(node, 'title') ?? childOf(node, 'desc'));
      return [element('img', [], { src: archive.addressOf(href) ?? href, alt })];
    }
    const children = node.children.flatMap(toHtml);
    const style = styles.get(attributes['style-name']);
    const isTitle = /^(Sub)?title$/i.test(
      style?.attributes['parent-style-name'] ?? attributes['style-name'] ?? '',
    );
    const tag = isTitle ? 'h1' : RENAMED[name];
    if (!tag) return children;
    const { 'number-columns-spanned': colspan, 'number-rows-spanned': rowspan } = attributes;
    return [element(tag, children, { style: cssOf(style), colspan, rowspan })];
  };
}

function cssOf(style: XmlElement | undefined): string {
  const font = childOf(style, 'text-properties')?.attributes ?? {};
  // It is a word, or a share of the letters' height.
  const position = font['text-position'] ?? '';
  const shift = /^(sub|-)/.test(position) ? 'sub' : /^(super|[1-9])/.test(position) ? 'super' : '';
  return `vertical-align:${shift};font-style:${font['font-style']};font-weight:${font['font-weight']}`;
}

const repeatsOf = ({ attributes }: XmlElement, things: 'rows' | 'columns'): number =>
  Number(attributes[`number-${things}-repeated`]) || 1;

function readSheet(xml: string, toHtml: ToHtml, content: SheetContent): void {
  checkLastRow(xml, /<\/table:table-row>/g, VALUE);
  let [index, column] = [0, 0];
  eachElement(xml, ['table-column', 'table-row', 'image'], (each) => {
    const isHidden = /collapse|filter/.test(each.attributes.visibility ?? '');
    if (each.name === 'table-row') {
      const cells = readCells(each, toHtml).map((cell) =>
        withMediaAtHand(cell, index, content.doubts),
      );
      const end = index + repeatsOf(each, 'rows');
      while (cells.length > 0 && index < end) content.add(index++, cells, isHidden);
      index = end;
    } else if (each.name === 'table-column') {
      const end = Math.min(column + repeatsOf(each, 'columns'), MAX_COLUMNS);
      for (; column < end; column++) if (isHidden) content.hiddenColumns.add(column);
    } else if (!content.doubts.some(({ code }) => code === 'sheet-pictures')) {
      content.doubts.push(doubt('sheet-pictures', {}));
    }
  });
}

function readCells(row: XmlElement, toHtml: ToHtml): GridCell[] {
  const cells: GridCell[] = [];
  let column = 0;
  for (const written of childrenOf(row, 'table-cell', 'covered-table-cell')) {
    const cell = cellOf(element('td', toHtml(written)));
    const { value } = written.attributes;
    const end = column + repeatsOf(written, 'columns');
    if (isFilled(cell)) {
      checkColumns(end);
      for (; column < end; column++)
        cells[column] = { ...cell, ...(value && { number: Number(value) }) };
    }
    column = end;
  }
  return cells;
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { DeckError, readDeck } from '../../src/import.ts';

export { readDeck };

/** LibreOffice 7.4 wrote these. */
export const saved = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));

export const textsOf = ({ faces }) => faces.map(({ text }) => text);

/** Each doubt as its code, with the row that it names. */
export const doubtsOf = ({ doubts }) =>
  doubts.map(({ code, params }) => (params.row ? `${code} ${params.row}` : code));

export async function assertReads(input, texts, doubts = [], options = {}) {
  const deck = await readDeck(input, options);
  assert.deepEqual({ texts: textsOf(deck), doubts: doubtsOf(deck) }, { texts, doubts });
  return deck;
}

export const assertRefuses = (input, code, options) =>
  assert.rejects(readDeck(input, options), (error) => {
    assert.ok(error instanceof DeckError, error.stack);
    assert.equal(error.code, code);
    return true;
  });

/** Packs texts, bytes and, as JSON, other objects. */
export function zip(files, options) {
  const toBytes = (content) =>
    content instanceof Uint8Array
      ? content
      : strToU8(typeof content === 'string' ? content : JSON.stringify(content));
  const entries = Object.entries(files).map(([name, content]) => [name, toBytes(content)]);
  return zipSync(Object.fromEntries(entries), options);
}

const escaped = (text) => text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Rows of inline strings. A cell that is `{xml}` is written as it is. */
export function sheetData(rows) {
  const cell = (value) => value.xml ?? `<c t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  return `<sheetData>${rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData>`;
}

/** The parts of a workbook of one sheet. */
export function workbookParts(sheet, { strings = '', styles = '', settings = '' } = {}) {
  const links = (targets) =>
    `<Relationships>${Object.entries(targets)
      .map(([type, to]) => `<Relationship Id="${type}" Type="types/${type}" Target="${to}"/>`)
      .join('')}</Relationships>`;
  return {
    '_rels/.rels': links({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<x:workbook>${settings}<x:sheets><x:sheet name="List" r:id="worksheet"/></x:sheets></x:workbook>`,
    'xl/_rels/workbook.xml.rels': links({
      worksheet: '/xl/worksheets/list.xml',
      sharedStrings: 'strings.xml',
      styles: 'styles.xml',
    }),
    'xl/worksheets/list.xml': `<worksheet>${sheet}</worksheet>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
  };
}

export const workbook = (...parts) => zip(workbookParts(...parts));

// How `readDeck` grows with a list, and how soon it refuses one. Each reading has a Node of its own.
import { execFileSync } from 'node:child_process';
import { strToU8, zipSync } from 'fflate';
import { ms, printTable, times, verdict } from './figures.js';

const MEGABYTE = 1024 * 1024;

const rowsOf = (count, row) =>
  Array.from({ length: count }, (_, index) => row(`word ${index}`, `Wört ${index}`)).join('');
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    level: 1,
  });
const link = (type, target) => `<Relationship Id="${type}" Type="/${type}" Target="${target}"/>`;
const table = (count, row, cell) =>
  rowsOf(count, (...sides) => `<${row}>${sides.map(cell).join('')}</${row}>`);

const FORMATS = {
  CSV: (count) => rowsOf(count, (one, other) => `${one},${other}\n`),
  'Numbered lines': (count) => rowsOf(count, (one, other) => `1. ${one} – ${other}\n`),
  Anki: (count) => rowsOf(count, (one, other) => `${one}\t${one}<hr id=answer>${other}\n`),
  HTML: (count) => `<table>${table(count, 'tr', (text) => `<td>${text}</td>`)}</table>`,
  GIFT: (count) => rowsOf(count, (one, other) => `${one}? {=${other} ~no}\n\n`),
  Aiken: (count) => rowsOf(count, (one, other) => `${one}?\nA. ${other}\nB. no\nANSWER: A\n`),
  '.xlsx': (count) =>
    zip({
      '_rels/.rels': link('officeDocument', 'xl/book.xml'),
      'xl/book.xml': '<sheet name="List" r:id="worksheet"/>',
      'xl/_rels/book.xml.rels': link('worksheet', 'list.xml'),
      'xl/list.xml': table(count, 'row', (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`),
    }),
  '.ods': (count) =>
    zip({
      'content.xml': `<office:spreadsheet><table:table table:name="List">${table(count, 'table:table-row', (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`)}</table:table>`,
    }),
  '.docx': (count) =>
    zip({
      '_rels/.rels': link('officeDocument', 'word/document.xml'),
      'word/document.xml': `<w:body><w:tbl>${table(count, 'w:tr', (text) => `<w:tc><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:tc>`)}</w:tbl></w:body>`,
    }),
  '.h5p': (count) =>
    zip({
      'h5p.json': '{"mainLibrary":"H5P.Dialogcards"}',
      'content/content.json': `{"dialogs":[${rowsOf(count, (text, answer) => `,${JSON.stringify({ text, answer })}`).slice(1)}]}`,
    }),
};

const REFUSED = {
  '100,000 empty lines': () => '\n'.repeat(100_000),
  '19 MB of commas': () => ','.repeat(19 * MEGABYTE),
  '19 MB of commas, then a word': () => `${','.repeat(19 * MEGABYTE)}word`,
  '19 MB of quoted rows': () => '"a","b"\n'.repeat((19 * MEGABYTE) / 8),
  'A zip of 21 MB, unpacked': () => zip({ 'xl/big.xml': ' '.repeat(21 * MEGABYTE) }),
  'Half an .xlsx': () => FORMATS['.xlsx'](10_000).slice(0, 50_000),
};

/** It first reads ten rows of the format, so that loading its reader isn't counted. */
const MEASURE = `
  import { readFileSync } from 'node:fs';
  import { readDeck } from './dist/cdn/import.js';
  const bytes = readFileSync(0);
  const split = Number(process.argv[1]);
  await readDeck(bytes.subarray(0, split));
  const [memory, start] = [process.resourceUsage().maxRSS, process.cpuUsage()];
  const outcome = await readDeck(bytes.subarray(split)).then(({ items }) => items.length, ({ code }) => code);
  const megabytes = (process.resourceUsage().maxRSS - memory) / 1024;
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ outcome, time: (user + system) / 1000, megabytes }));`;

function measure(content, write = FORMATS.CSV) {
  const [small, large] = [write(10), content].map((each) => Buffer.from(each));
  const command = ['--input-type=module', '--eval', MEASURE, `${small.length}`];
  return JSON.parse(
    execFileSync(process.execPath, command, { input: Buffer.concat([small, large]) }),
  );
}

export function lists() {
  const rows = Object.entries(FORMATS).map(([name, write]) => {
    const [small, large, over] = [1000, 10_000, 60_000].map((count) =>
      measure(write(count), write),
    );
    if (large.outcome !== 10_000) throw new Error(`${name} gave ${large.outcome}.`);
    const shown = ({ time, megabytes }) => `${ms(time)}, ${Math.round(megabytes)} MB`;
    return {
      Format: name,
      '1,000 rows': shown(small),
      '10,000 rows': shown(large),
      Ratio: times(large.time / small.time),
      '60,000 rows': `${over.outcome}, ${ms(over.time)}`,
      'Refused in a second': verdict(over.time < 1000),
    };
  });
  printTable('Processor time of readDeck, and what it adds to the peak of memory.', rows);
  const refusals = Object.entries(REFUSED).map(([name, write]) => {
    const { outcome, time } = measure(write());
    return { Input: name, Code: outcome, Time: ms(time), 'In a second': verdict(time < 1000) };
  });
  printTable('Refusals.', refusals);
}

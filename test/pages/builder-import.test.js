// Lists and files through the builder's page, opened from a disk.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { saved } from '../import/support.js';
import { file, openBuilder } from '../support/builder.js';
import { useSite } from '../support/page.js';

const site = useSite();

async function openFromDisk() {
  const builder = await openBuilder(site, { address: pathToFileURL('dist/cdn/builder.html').href });
  const { page, button } = builder;
  await builder.choose('Vocabulary');
  return {
    ...builder,
    /** Pastes what a program copied, by its types. */
    pasteData: (types) =>
      page.evaluate((all) => {
        const clipboardData = new DataTransfer();
        for (const [type, data] of Object.entries(all)) clipboardData.setData(type, data);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, types),
    open: (name, bytes) => builder.drop(page.locator('h1'), file(name, bytes)),
    discard: () => page.locator('.reading .text-button').click(),
    press: (name) => button(name).click(),
    /** Waits for the table to begin with this row. */
    begins: (...cells) =>
      page.waitForFunction(
        (wanted) =>
          wanted.every(
            (text, side) =>
              document.getElementById(`cell-0-${side ? 'answer' : 'prompt'}`)?.value === text,
          ),
        cells,
      ),
    readers: () =>
      builder.requests.flatMap(
        (request) => /builder\/import\/(.+)-.{6}\.js$/.exec(request.url())?.[1] ?? [],
      ),
  };
}

it('settles a doubt with one press, takes any separator, and fetches no reader for a paste', async () => {
  const builder = await openFromDisk();
  const paste = (text) => builder.pasteData({ 'text/plain': text });
  await paste('sun\nsol\nmoon\nlua\nsea\nmar');
  await builder.sees('Read 6 rows of one column');
  await builder.press('Pair each line with the next');
  await builder.sees('Read 3 pairs');
  await builder.begins('sun', 'sol');
  await builder.discard();

  const cells = 'pies\tder\tHund\nkot\tdie\tKatze\nkoń\tdas\tPferd';
  const table = `<table>${cells.replace(/^/gm, '<tr><td>').replaceAll('\t', '<td>')}</table>`;
  await builder.pasteData({ 'text/plain': cells, 'text/html': table });
  await builder.press('Join it to column 3');
  await builder.begins('pies', 'der Hund');
  await builder.field('Column 2 holds').selectOption('Join to “First card”');
  await builder.begins('pies der', 'Hund');
  await builder.discard();

  await paste('sun is sol and sea is mar\nand sky is céu');
  await builder.field('Columns are split at: Other').pressSequentially(' is ');
  await builder.field('Rows are split at: Other').pressSequentially('and');
  await builder.sees('Read 3 pairs');
  await builder.begins('sun', 'sol');
  assert.deepEqual(builder.readers(), []);
});

it('reads each format with its own reader, and a pasted table by its HTML', async () => {
  const builder = await openFromDisk();
  await builder.open('words.docx', saved('table.docx'));
  await builder.begins('die Tür', 'the door');
  assert.deepEqual(
    builder.readers().filter((name) => /docx|xls|workbook|text-file|gift/.test(name)),
    ['docx'],
  );
  await builder.discard();

  await builder.open('words.ods', saved('grouped.ods'));
  await builder.begins('koń', 'horse');
  await builder.discard();

  await builder.open('words.csv', Buffer.from('horse;ko\xf1\nturtle;\xbf\xf3\xb3w', 'latin1'));
  await builder.field('The right spelling').selectOption('koń, żółw (windows-1250)');
  await builder.begins('horse', 'koń');
  await builder.discard();

  await builder.pasteData({
    'text/plain': '23\neight\n32\nnine',
    'text/html': '<table><tr><td>2<sup>3</sup><td>eight<tr><td>3<sup>2</sup><td>nine</table>',
  });
  await builder.begins('2³', 'eight');
});

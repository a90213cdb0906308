import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { useSite } from '../support/page.js';

const site = useSite();

it('a workbook that is chosen in a page becomes the cards of a game', async () => {
  const page = await site.open(`<input type="file" /><parrot-memory></parrot-memory>
    <script type="module">
      import { readDeck } from '/dist/cdn/import.js';
      document.querySelector('input').onchange = async ({ target }) => {
        const { faces } = await readDeck(target.files[0]);
        document.querySelector('parrot-memory').faces = faces;
      };
    </script>`);
  await page.locator('input[type=file]').setInputFiles('test/import/files/workbook.xlsx');
  await page.waitForFunction(() => document.querySelector('parrot-memory').faces?.length === 16);
  const texts = await page.evaluate(() =>
    document.querySelector('parrot-memory').faces.map(({ text }) => text),
  );
  assert.deepEqual(texts.slice(2, 6), ['H₂O', 'água & gelo', 'Moon landing', '20 July 1969']);
});

it("the manual's example runs in Node, from the built entry", async (context) => {
  const [, example] = /^```js\n(.*?)^```/ms.exec(readFileSync('docs/import.md', 'utf8'));
  const game = {};
  const warn = context.mock.method(console, 'warn', () => {});
  globalThis.document = { querySelector: () => game };
  context.after(() => delete globalThis.document);
  const located = example.replace('fliperama/import', import.meta.resolve('fliperama/import'));
  await import(`data:text/javascript,${encodeURIComponent(located)}`);
  assert.deepEqual(
    game.faces.map(({ text }) => text),
    ['dog', 'cão', 'cat', 'gato'],
  );
  assert.deepEqual(warn.mock.calls[0].arguments, [/\/\/ (.*)/.exec(example)[1]]);
});

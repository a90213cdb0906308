// The manual's whole programs, bundled as they are written and played with real clicks.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import { typeErrors } from '../support/declarations.js';
import { useSite } from '../support/page.js';

const site = useSite();

const snippet = (page, language) =>
  new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'ms').exec(
    readFileSync(`docs/${page}`, 'utf8'),
  )[1];

function openBundled(contents, loader, body = '', resolveDir = '.') {
  const { outputFiles } = buildSync({
    stdin: { contents, loader, resolveDir },
    bundle: true,
    jsx: 'automatic',
    write: false,
  });
  return site.open(
    `${body}<script src="${site.publish('/app.js', outputFiles[0].text)}"></script>`,
    {
      head: '',
    },
  );
}

it('the plain example of a store plays with no bundler and no Lit, and resumes', async () => {
  const map =
    '<script type="importmap">{"imports": {"fliperama/store": "/dist/store.js"}}</script>';
  const script = `<script type="module">${snippet('stores.md', 'js')}</script>`;
  const page = await site.open(script, { head: map });
  const target = /rgb\(.*\)/.exec(await page.locator('p').textContent())[0].replaceAll(',', ', ');
  await page.locator(`button[style*="${target}"]`).click();
  const question = await page.getByText('Score: 3').textContent();
  await page.reload();
  assert.equal(await page.locator('p').textContent(), question);
});

it('the React example of a store is paced by it, and plays to the end under StrictMode', async () => {
  const page = await openBundled(
    `${snippet('stores.md', 'jsx')}
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(<StrictMode><Memory /></StrictMode>);`,
    'jsx',
    '<main></main>',
  );
  const cards = page.getByRole('button');
  const faces = [];
  const turn = async (index) => {
    await cards.nth(index).click();
    faces[index] = await cards.nth(index).textContent();
  };
  const settled = () =>
    page.waitForFunction(() => {
      const up = [...document.querySelectorAll('button')].map((card) => card.textContent);
      return up.every((face) => face === '?' || up.indexOf(face) !== up.lastIndexOf(face));
    });
  // Every card is turned as the first of a try, so that it stays up for as long as it takes to read.
  for (let index = 0; index < 6; index++) {
    if ((await cards.nth(index).textContent()) !== '?') continue;
    await turn(index);
    const partner = faces.indexOf(faces[index]);
    await (partner < index ? cards.nth(partner) : page.getByText('?').last()).click();
    await settled();
  }
  assert.match(await page.locator('p').textContent(), /^Done in (6|8|10|12) moves\.$/);
});

it("the tutorial's TypeScript game shows its step, and only then ends its round", async () => {
  const page = await openBundled(
    snippet('tutorial.md', 'ts'),
    'ts',
    '<lucky-die sides="2" rounds="1"></lucky-die>',
  );
  await page.getByRole('button', { name: 'Roll' }).click();
  await page.waitForFunction(() => window.gameEvents.some(({ type }) => type === 'game-end'));
  const [{ state }] = await page.events('game-move');
  const [{ face, outcome }] = await page.events('game-end');
  assert.deepEqual([state.phase, state.face], ['rolling', null]);
  assert.equal(outcome, { 1: 'loss', 2: 'win' }[face]);
  assert.equal(await page.locator('[part=face]').textContent(), `${face}`);
});

it("the tutorial's word game plays its list in React, and gives the grade that was earned", async () => {
  const page = await openBundled(
    `${snippet('tutorial.md', 'jsx')}
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(<Lesson onGrade={(grade) => (document.title = grade)} />);`,
    'jsx',
    '<main></main>',
    'examples/true-or-false',
  );
  const isTrue = async () =>
    /bread.*pane|milk.*latte/s.test(await page.locator('.claim').textContent());
  const press = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  await page.getByText(/^(bread|milk)$/).waitFor();
  await press((await isTrue()) ? 'True' : 'False');
  await press('Next');
  await press((await isTrue()) ? 'False' : 'True');
  await page.waitForFunction(() => document.title === '0.5');
  await page.getByRole('button', { name: 'Practise the misses (1)' }).waitFor();
});

it("the tutorial's TypeScript compiles, and a misspelt setting doesn't", (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'die.ts');
  writeFileSync(
    file,
    `${snippet('tutorial.md', 'ts')}
    import { ColorController } from 'fliperama/classes';
    import { ColorStore } from 'fliperama/store';
    new ColorStore({ choices: 4, seed: 'daily' });
    // @ts-expect-error
    new ColorStore({ choises: 4 });
    // @ts-expect-error
    new ColorController(new LuckyDie(), { choises: 4 });`,
  );
  assert.deepEqual(typeErrors(file), []);
});

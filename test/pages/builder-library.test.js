// The builder keeps every game and every list, whatever its author does next.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { authorAt, file, openBuilder } from '../support/builder.js';
import { useSite } from '../support/page.js';

const site = useSite();

const pairs = (count, word) =>
  Array.from({ length: count }, (_, index) => [`${word} ${index + 1}`, `match ${index + 1}`]);
const copied = (rows) => rows.map((row) => `${row.join('\t')}\n`).join('');
const WEEK_1 = pairs(6, 'Wort');

async function withWeek1(options) {
  const builder = await openBuilder(site, options);
  await builder.choose('Vocabulary');
  await builder.paste(copied(WEEK_1));
  await builder.button('That looks right').click();
  await builder.field('Title').fill('Week 1');
  return builder;
}

it('asks where a second list goes, takes no stray paste for one, and goes back a step with Back', async () => {
  const builder = await withWeek1();
  const { page, button, field } = builder;
  await builder.goTo('Look');
  await builder.paste('#1f4e8c');
  await builder.goTo('Take away');
  const link = await builder.copy('Copy the link');
  await page.goBack();
  await builder.sees('How it looks');
  await builder.paste(`Here is the game: ${link}`);
  await builder.sees('Your game is open again');
  assert.deepEqual(await builder.rows(), WEEK_1);

  await field('Paste your list').click();
  await builder.paste(copied(pairs(5, 'More')));
  await builder.sees('You have 6 rows already');
  assert.deepEqual(await builder.rows(), WEEK_1);
  await button('Add to my list').click();
  assert.deepEqual(await builder.rows(), [...WEEK_1, ...pairs(5, 'More')]);

  await field('Paste your list').fill('rot, red\nblau, blue\ngelb, yellow');
  await button('Next: Settings').click();
  await button('Start a new game').click();
  assert.deepEqual((await builder.rows())[2], ['gelb', 'yellow']);
  assert.deepEqual(await builder.myGames(), ['Vocabulary', 'Week 1']);
});

it('undoes and redoes every edit, and still has a cleared list after a reload', async () => {
  const builder = await withWeek1();
  const { page, button, field } = builder;
  await button('Remove row 2').dblclick();
  await field('Its match, row 1').press('x');
  assert.equal((await builder.rows()).length, 5);
  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('ControlOrMeta+Z');
  assert.deepEqual(await builder.rows(), WEEK_1);
  await button('Redo').click();
  assert.deepEqual(await builder.rows(), WEEK_1.toSpliced(1, 1));

  await button('Clear the list').click();
  await builder.upload(button('Open…'), file('words.pdf', '%PDF-1.7\n'));
  await builder.sees('couldn’t be read');
  await page.reload();
  await button('Earlier versions').click();
  const version = page.locator('dialog li', { hasText: '6 pairs' });
  await version.getByText('Go back to this').first().click();
  assert.deepEqual(await builder.rows(), WEEK_1);
});

it('searches, merges, deletes into a bin, and restores a backup in another browser', async () => {
  const builder = await withWeek1();
  const { page, button, field } = builder;
  await builder.myGames();
  await button('New game').click();
  await builder.choose('Class teams');
  await builder.paste('Österreich\tWien\nItalien\tRom\n');
  await builder.sees('Read 2 pairs');
  await builder.myGames();
  await field('Search titles and words').fill('osterreich');
  await builder.sees('1 game found');
  await field('Search titles and words').clear();

  await button('Merge lists').click();
  for (const title of ['Week 1', 'Class teams']) await field(title).check();
  await button('Merge').click();
  await builder.sees('8 pairs');
  await builder.myGames();
  await button('Delete “Class teams”').click();
  await builder.sees('2 games aren’t backed up');
  const backup = await builder.download('Download a backup');
  await builder.sees('Your backup holds every game');

  const other = await openBuilder(site);
  await other.button('My games').click();
  await other.upload(other.button('Restore a backup'), file('games.json', backup));
  await other.page.getByText('Bin (1)').click();
  await other.button('Put back').click();
  await other.page.getByRole('link', { name: 'Class teams' }).click();
  await other.sees('2 pairs');
  assert.deepEqual((await other.rows())[0], ['Österreich', 'Wien']);

  page.once('dialog', (dialog) => dialog.accept());
  await page.getByText('Bin (1)').click();
  await button('Empty the bin').click();
  await page.getByText('Bin (1)').waitFor({ state: 'detached' });
});

it('edits two games in two tabs, and keeps on the screen what full storage refuses', async () => {
  const prepare = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      if (window.isFull) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, record);
    };
  };
  const first = await withWeek1({ prepare });
  const second = authorAt(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.sees('6 pairs');
  await first.page.evaluate(() => (window.isFull = true));
  await first.field('First card, row 1').fill('unsaved');
  await first.sees('storage is full');

  await second.goTo('Choose');
  await second.choose('Name picker');
  await second.paste('Ana, Bia, Caio');
  await second.sees('3 on the wheel');
  assert.deepEqual(await second.myGames(), ['Who is next?', 'Week 1']);
  assert.equal((await first.rows())[0][0], 'unsaved');
  assert.ok((await first.download('Download a backup')).includes('unsaved'));

  await first.page.evaluate(() => (window.isFull = false));
  await first.field('Title').fill('Week one');
  await first.page.getByText('storage is full').waitFor({ state: 'detached' });
  await second.page.getByRole('link', { name: 'Week one' }).click();
  await second.sees('6 pairs');
  assert.equal((await second.rows())[0][0], 'unsaved');
});

it('says that storage is blocked, and still makes a game', async () => {
  const prepare = () => Object.defineProperty(window, 'indexedDB', { value: undefined });
  const builder = await withWeek1({ prepare });
  await builder.sees('won’t keep your games');
  assert.deepEqual(await builder.myGames(), ['Week 1']);
});

it('opens the earlier builder’s draft where it was left, in the language that the address asks for', async () => {
  const { stored } = JSON.parse(readFileSync('test/fixtures/draft-1.json', 'utf8'));
  const localStorage = [{ name: 'fliperama-builder', value: JSON.stringify(stored) }];
  const builder = await openBuilder(site, {
    address: `${site.origin}/dist/cdn/builder.html?lang=pt`,
    storageState: { origins: [{ origin: site.origin, localStorage }] },
  });
  await builder.unfold('scorm');
  assert.equal(await builder.page.locator('#pass-mark').inputValue(), '80');
  await builder.goTo('Conteúdo');
  assert.deepEqual((await builder.rows())[2], ['die Bank', 'bench']);
  await builder.game.getByText('Woche 3').waitFor();
  assert.equal(await builder.game.evaluate(({ localName }) => localName), 'parrot-memory');
});

// From a pasted list to a game in another browser, for an author with no Node and no web host.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { serve } from '../../scripts/lib/static-server.js';
import { file, openBuilder } from '../support/builder.js';
import { clearBoard, useOutputs } from '../support/outputs.js';
import { useSite } from '../support/page.js';

const PUBLIC_NAME = 'school.example';
const disk = mkdtempSync(join(tmpdir(), 'fliperama-'));
const site = useSite({
  folders: { '/games/': join(disk, 'files') },
  flags: [`--host-resolver-rules=MAP ${PUBLIC_NAME} 127.0.0.1`],
});
const elsewhere = useOutputs(site);
const onTheWeb = (address) => address.replace('127.0.0.1', PUBLIC_NAME);
const onDisk = (path) => pathToFileURL(join(disk, path)).href;

const LIST = "don't\tnão\n3x4\tdoze";
const WORDS = ["don't", 'não', '3x4', 'doze'];

before(() => {
  const files = unzipSync(readFileSync('dist/fliperama-builder.zip'));
  files['alone/Fliperama.html'] = files['Fliperama.html'];
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(disk, path)), { recursive: true });
    writeFileSync(join(disk, path), bytes);
  }
});
after(() => rmSync(disk, { recursive: true }));

async function makeGame(address, options) {
  const builder = await openBuilder(site, { address, ...options });
  await builder.choose('Memory');
  await builder.field('Paste your list').fill(LIST);
  await builder.button('Use this list').click();
  await builder.sees('Read 2 pairs');
  await builder.goTo('Settings');
  await builder.field('Cards on the board').selectOption('4');
  await builder.game.locator('[part~=card]').first().waitFor();
  await builder.goTo('Take away');
  return builder;
}

const waysOf = (page) => page.locator('.way:not(:has(#handIns-title)) > summary b').allInnerTexts();

async function assertPlays({ game }) {
  assert.deepEqual(await game.evaluate(({ faces }) => faces.map(({ text }) => text)), WORDS);
  assert.equal((await clearBoard(game)).round, 1);
}

it('the zip opens from a disk with no network, and leads with what works for others', async () => {
  const builder = await makeGame(onDisk('Fliperama.html'), { offline: true });
  const game = await builder.download('Download the game');
  const ways = await waysOf(builder.page);
  assert.deepEqual([ways[0], ways.at(-1)], ['One file', 'A link']);
  await assertPlays(await elsewhere.openFile(game));
  await assertPlays(await elsewhere.paste(await builder.copy('Copy the HTML')));

  await builder.unfold('link');
  await builder.sees('Other people can’t reach file:');
  assert.equal(await builder.button('Show a QR code').count(), 0);

  await builder.page.goto(onDisk('Fliperama.html'));
  await builder.page.locator('.game').waitFor();
  await builder.upload(builder.button('Open…'), file('old.txt', Buffer.from(LIST, 'latin1')));
  await builder.sees('Read 2 pairs from');
  await builder.page.goto(onDisk('alone/Fliperama.html'));
  await builder.sees('Unpack the whole zip first');
});

it('every way out plays once the builder’s own server has stopped', async (test) => {
  const own = await serve({ folders: { '/': 'dist/cdn' } });
  test.after(() => own.close());
  const builder = await makeGame(`${own.origin}/builder.html`);
  const { page, field } = builder;
  const made = [
    ['openFile', await builder.download('Download the game')],
    ['launchScorm', await builder.download('Download the package')],
    ['paste', await builder.copy('Copy the HTML')],
  ];

  await field('A file to upload').check();
  const script = await builder.download('Download the script');
  assert.equal(await builder.button('Copy the HTML').count(), 0);
  await field('Address of the uploaded script').fill('www.school.example/game.js');
  await builder.sees('Write the script’s whole address');
  await field('Address of the uploaded script').fill(onTheWeb(site.publish('/game.js', script)));
  const short = await builder.copy('Copy the HTML');
  assert.ok(short.length < 1000);

  await builder.unfold('link');
  await field('Address of Fliperama’s files').fill(onTheWeb(`${site.origin}/games`));
  await builder.button('Show a QR code').waitFor();
  await field('From the web').check();
  made.push(
    ['paste', short],
    ['paste', await builder.copy('Copy the HTML')],
    ['openLink', await builder.copy('Copy the link')],
  );

  await builder.upload(builder.button('Open…'), file('game.js', script));
  await builder.sees('A game’s script holds no list');

  // The next day's game needs neither address again.
  await builder.myGames();
  await page.reload();
  await builder.button('New game').click();
  await builder.choose('Memory');
  await builder.goTo('Take away');
  await builder.button('Show a QR code').waitFor();
  await builder.unfold('site');
  await field('A file to upload').check();
  assert.match(await builder.copy('Copy the HTML'), /school\.example:\d+\/game\.js/);
  await page.context().close();
  await own.close();
  for (const [open, output] of made) await assertPlays(await elsewhere[open](output));
});

it('on a public site the link leads, and fills the screen as a QR code unless it is too long', async () => {
  const builder = await makeGame(onTheWeb(`${site.origin}/games/builder.html`));
  const { page, button, field } = builder;
  await button('Show a QR code').click();
  assert.equal((await waysOf(page))[0], 'A link');
  await page.locator(':fullscreen .qr').waitFor();
  const { width, height } = await page.locator('dialog .qr').boundingBox();
  assert.deepEqual([width, height], Array(2).fill(await page.evaluate(() => innerHeight)));
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await page.locator('#show-qr:focus').waitFor();
  assert.equal(await page.locator(':fullscreen').count(), 0);

  await builder.goTo('Content');
  for (const cell of ['First card, row 1', 'Its match, row 1', 'Its match, row 2']) {
    await field(cell).fill(
      createHash('shake256', { outputLength: 600 }).update(cell).digest('base64'),
    );
  }
  await builder.goTo('Take away');
  await builder.sees('This link is too long for a QR code');
});

// Whole journeys through the builder, from a list to a game that is played somewhere else.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { GAMES } from '../../scripts/lib/catalog.js';
import { file, openBuilder, photo } from '../support/builder.js';
import { clearBoard, useOutputs } from '../support/outputs.js';
import { htmlPage, useSite } from '../support/page.js';

const site = useSite();
const elsewhere = useOutputs(site);

const WORDS = Array.from({ length: 60 }, (_, index) => [`Wort ${index + 1}`, `word ${index + 1}`]);
WORDS[1] = ['<b>fett</b> & "so"', 'größer, ça'];
const SPREADSHEET = [['German', 'English'], ...WORDS]
  .map((row) => `${row.join('\t')}\r\n`)
  .join('');

it('makes a game for two teams from 60 pasted pairs and a picture, which plays in all four outputs', async () => {
  const builder = await openBuilder(site);
  const { page, button, field } = builder;
  await builder.choose('Memory');
  await builder.paste(SPREADSHEET);
  await builder.sees('Read 60 pairs');
  assert.deepEqual(await builder.rows(), WORDS);
  await field('Title').fill('Woche 3');

  await button('Add a picture or sound: First card, row 1').click();
  await builder.upload(button('Choose a file').first(), photo('hund.png'));
  await field('What the picture shows').fill('A dog');
  await button('Done').click();

  await button('Next: Settings').click();
  await field('Teams').fill('Foxes, Owls');
  await field('Boards to play').fill('1');
  await field('Cards on the board').selectOption('4');
  await builder.game.getByText('Owls').first().waitFor();

  await builder.goTo('Take away');
  await builder.unfold('link');
  await builder.sees('This works only on your own computer');
  await page.getByText('Embed it in Google Sites').click();
  const made = {
    paste: await builder.copy('Copy the HTML'),
    openLink: await builder.copy('Copy the link'),
    openFile: await builder.download('Download the game'),
    launchScorm: await builder.download('Download the package'),
  };
  const embedCode = await builder.copy('Copy the embed code');
  assert.ok(embedCode.includes(`src="${made.openLink}"`));

  for (const [open, output] of Object.entries(made)) {
    const { page: opened, game, leave } = await elsewhere[open](output);
    const { heading, faces, players, size } = await game.evaluate(async (element) => {
      const picture = Object.assign(new Image(), { src: element.faces[0].image });
      await picture.decode();
      const { heading, faces, state } = element;
      return { heading, faces, players: state.players, size: [picture.width, picture.height] };
    });
    assert.equal(heading, 'Woche 3', open);
    assert.deepEqual(
      faces.map(({ text }) => text),
      WORDS.flat(),
      open,
    );
    assert.deepEqual([faces[0].lang, faces[1].lang, faces[0].alt], ['de', 'en', 'A dog'], open);
    assert.deepEqual(size, [320, 240], open);
    assert.deepEqual(
      players.map(({ name }) => name),
      ['Foxes', 'Owls'],
      open,
    );
    assert.deepEqual((await clearBoard(game)).winners, [0], open);
    await leave?.();
    await opened.close();
  }

  const sent = builder.requests.filter(
    (request) =>
      request.method() !== 'GET' || !/^(blob:|data:)|\/dist\/cdn\/[\w/.-]+$/.test(request.url()),
  );
  assert.deepEqual(
    sent.map((request) => request.url()),
    [],
  );

  for (const output of Object.values(made)) {
    const other = await openBuilder(site);
    if (typeof output === 'string') await other.paste(output);
    else await other.upload(other.button('Open…'), file('game', output));
    await other.sees('Your game is open again');
    assert.deepEqual(await other.rows(), WORDS);
    await other.goTo('Take away');
    assert.equal(await other.copy('Copy the HTML'), made.paste);
    await other.page.close();
  }
});

it('makes a branded wheel, warns of poor contrast, and saves nothing from its preview', async () => {
  const builder = await openBuilder(site);
  const { page, button, field, game } = builder;
  await builder.choose('Promotion');
  await builder.paste(
    'Spring fair\nPrize\tWeight\tCode\nA mug\t3\tMUG\nA hat\t1\tHAT\nA shrug\t4\n',
  );
  await builder.sees('“A shrug” has no coupon');
  assert.equal(await field('Title').inputValue(), 'Spring fair');
  await button('It wins nothing').click();
  const wins = await Promise.all([2, 3].map((row) => field(`Wins, row ${row}`).isChecked()));
  assert.deepEqual(wins, [true, false]);
  await button('Remove row 3').click();
  await button('That looks right').click();
  assert.deepEqual(await page.locator('.weight span').allTextContents(), ['75%', '25%', '']);

  await field('Chance, row 2').fill('lots');
  await page.locator('[data-row="1"]').getByText('Write its chance as a number').waitFor();
  await builder.goTo('Take away');
  await button('Go to Content').click();
  await field('Chance, row 2').fill('0,5');

  await builder.goTo('Settings');
  await page.getByText('More settings').click();
  await field('Seconds that a spin takes').fill('0.1');

  await builder.goTo('Look');
  await field('Background: colour code').fill('#0F3040');
  await field('Buttons: colour code').fill('ff8a5b');
  await field('Text: colour code').fill('#335566');
  await builder.sees('The text will be hard to read');
  await button('Fix it for me').click();
  await page.getByText('hard to read').waitFor({ state: 'detached' });
  await builder.drop(page.locator('.well'), photo('Acme.png', 300, 100));
  await field('Language of buttons and messages').selectOption('es');

  await game.getByRole('img', { name: 'Acme' }).waitFor();
  await game.getByRole('button', { name: 'Girar', exact: true }).click();
  await game.locator('[part~=code]').first().waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);

  await builder.goTo('Take away');
  const shop = await elsewhere.paste(await builder.copy('Copy the HTML'));
  const colors = await shop.game.evaluate(({ shadowRoot }) => {
    const style = (part) => getComputedStyle(shadowRoot.querySelector(`[part~=${part}]`));
    return [style('base').backgroundColor, style('base').color, style('spin').backgroundColor];
  });
  assert.deepEqual(colors, ['rgb(15, 48, 64)', 'rgb(255, 255, 255)', 'rgb(255, 138, 91)']);
  await shop.game.getByRole('img', { name: 'Acme' }).waitFor();
  await shop.game.getByRole('button', { name: 'Girar', exact: true }).click();
  const code = await shop.game.locator('[part~=code]').first().textContent();
  assert.match(code, /^(MUG|HAT)$/);
});

it('fetches only the games that it shows, and says when one doesn’t come', async () => {
  const builder = await openBuilder(site);
  await builder.choose('Promotion');
  await builder.game.locator('[part~=spin]').waitFor();
  const scripts = builder.requests.flatMap(
    (request) => /cdn\/([\w/-]+)\.js$/.exec(request.url())?.[1] ?? [],
  );
  assert.deepEqual(
    scripts.filter((name) => [...GAMES, 'fliperama'].includes(name)),
    ['study-set', 'fortune-wheel'],
  );

  await builder.page.route(/\.js$/, (route) => route.abort());
  await builder.goTo('Choose');
  await builder.choose('Vocabulary');
  await builder.sees('didn’t load. Check your connection');
  await builder.page.unroute(/\.js$/);
  await builder.paste('un\tone\ndeux\ttwo\n');
  await builder.game.getByText('deux').first().waitFor();
});

it('makes a first game in four actions, opened from a disk with no network', async () => {
  const address = pathToFileURL(resolve('dist/cdn/builder.html')).href;
  const builder = await openBuilder(site, { address, offline: true });
  await builder.choose('Vocabulary');
  await builder.paste('un\tone\ndeux\ttwo\n');
  await builder.sees('Read 2 pairs');
  await builder.goTo('Take away');
  const { game } = await elsewhere.openFile(await builder.download('Download the game'));
  const words = await game.evaluate(({ items }) =>
    items.map(({ prompt, answer }) => `${prompt.text} ${answer.text}`),
  );
  assert.deepEqual(words, ['un one', 'deux two']);
});

it('keeps a player’s daily limit through edits, in a link and in HTML, and gives a copy its own', async () => {
  const builder = await openBuilder(site);
  const { page, button, field } = builder;
  const player = await site.newPage({ reducedMotion: 'reduce' });
  async function visitBoth(visit) {
    await builder.goTo('Take away');
    const shop = site.publish('/shop.html', htmlPage(await builder.copy('Copy the HTML'), ''));
    for (const address of [await builder.copy('Copy the link'), shop]) {
      await visit((await elsewhere.openLink(address, player)).game);
    }
  }
  const spinButton = (game) => game.getByRole('button', { name: 'Spin', exact: true });
  const code = (game) => game.locator('[part~=code]').first().waitFor();

  await builder.choose('Promotion');
  await builder.paste('Prize\tCode\nA mug\tMUG\nA hat\tHAT\n');
  await builder.sees('Read 2');
  await visitBoth(async (game) => (await spinButton(game).click(), code(game)));

  await builder.goTo('Content');
  await field('Title').fill('Spring fair');
  await field('Prize or name, row 3').fill('A pen');
  await builder.goTo('Look');
  await field('Background: colour code').fill('#0f3040');
  await visitBoth(async (game) => {
    await code(game);
    assert.equal(await game.evaluate((wheel) => wheel.spin()), false);
  });

  await button('My games').click();
  await button('Duplicate “Spring fair”').click();
  await page.getByRole('link', { name: 'Spring fair (copy)' }).click();
  await visitBoth(async (game) => assert.equal(await game.evaluate((wheel) => wheel.spin()), true));
});

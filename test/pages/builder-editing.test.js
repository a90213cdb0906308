// The builder's table, importer, and settings, and its use by anyone.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { it } from 'node:test';
import { detailedPhoto, file, openBuilder, photo } from '../support/builder.js';
import { useSite } from '../support/page.js';

const site = useSite({ folders: { '/axe/': 'node_modules/axe-core' } });

it('lets a heading and columns be corrected, an import be undone, and keeps the draft through a bad file', async () => {
  const builder = await openBuilder(site);
  const { page, button, field } = builder;
  await builder.choose('Class teams');
  const sample = await builder.rows();
  const isImporter = (request) => request.url().endsWith('import.js');
  assert.equal(builder.requests.some(isImporter), false);

  await builder.drop(page.locator('h1'), file('week.csv', 'Mine;Yours\nsol;sun\nmar;sea\n'));
  await builder.sees('Read 3 pairs from “week.csv”');
  await page.getByText('Read it another way').click();
  await field('Heading row').selectOption('1');
  await builder.sees('Read 2 pairs');
  await field('Column 1 holds').selectOption('Its match');
  await page.waitForFunction(() => document.querySelector('#cell-0-prompt').value === 'sun');
  const corrected = [
    ['sun', 'sol'],
    ['sea', 'mar'],
  ];
  assert.deepEqual(await builder.rows(), corrected);

  await builder.upload(button('Open…'), file('words.pdf', '%PDF-1.7\n'));
  await builder.sees(/“words.pdf” couldn’t be read. This is a PDF/);
  await builder.drop(page.locator('.cell').first(), {
    ...file('dog.png', 'no'),
    mimeType: 'image/png',
  });
  await builder.sees('“dog.png” isn’t a picture');
  assert.deepEqual(await builder.rows(), corrected);

  await button('Don’t use this list').click();
  assert.deepEqual(await builder.rows(), sample);
  assert.equal(await field('Title').inputValue(), 'Capitals of the world');
});

it('adds pasted rows and dropped pictures to the table, and fills in a second column', async () => {
  const builder = await openBuilder(site);
  await builder.choose('Memory');
  await builder.paste('sol\nmar\n');
  await builder.sees('Read 2 rows');
  await builder.field('Its match, row 1').click();
  await builder.paste('sun\nsea\n');
  await builder.sees('2 rows were filled in');
  await builder.field('First card, row 3').click();
  await builder.paste('rio\triver\nlua\tmoon\n');
  await builder.page.getByText('4 pairs', { exact: true }).waitFor();
  await builder.drop(
    builder.page.locator('h1'),
    photo('red_fox.png', 9, 9),
    photo('owl.png', 9, 9),
  );
  await builder.page.getByText('6 pairs', { exact: true }).waitFor();
  const rows = (await builder.rows()).join(' | ');
  assert.equal(rows, 'sol,sun | mar,sea | rio,river | lua,moon | ,red fox | ,owl');
  assert.equal(await builder.page.locator('.media img').count(), 2);
});

it('pages through 1,000 rows, leads to a faulty one, and refuses a link that is too long with the way out', async () => {
  const builder = await openBuilder(site);
  const { page, button, field } = builder;
  const word = (seed) => createHash('sha256').update(seed).digest('hex');
  const lines = Array.from({ length: 1000 }, (_, row) => `${word(`a${row}`)}\t${word(`b${row}`)}`);
  await builder.paste(lines.join('\n'));
  await builder.sees('Read 1,000 pairs');
  assert.equal((await builder.rows()).length, 100);

  await field('Rows on show').selectOption('Rows 901 to 1,000');
  await field('Its match, row 950').fill('x'.repeat(1001));
  await field('Rows on show').selectOption('Rows 1 to 100');
  await button('Go to row 950').click();
  await page.locator('[data-row="949"]').getByText('at most 1,000 characters').waitFor();
  await field('Its match, row 950').fill('short');

  await builder.goTo('Take away');
  await builder.unfold('link');
  await builder.sees(/too big for a link.*Download the file or copy the HTML/);
  assert.equal(await button('Copy the link').count(), 0);
  assert.match(await builder.copy('Copy the HTML'), />short</);
});

it('shows which games suit a list, and asks the row that is being edited', async () => {
  const builder = await openBuilder(site);
  const { page, field } = builder;
  await builder.choose('Vocabulary');
  await builder.paste('sol\tsun\nmar\tsea\nlua\tmoon\nrio\triver\n');
  await builder.sees('Read 4 pairs');
  await builder.game.getByText('river').waitFor();
  await field('First card, row 5').fill('céu');

  await builder.goTo('Choose');
  await page.locator('.starter', { hasText: 'Quiz' }).getByText('Can’t use row 5').waitFor();
  await builder.choose('Quiz');
  await field('Its match, row 3').fill('the moon');
  await page.getByLabel('Show other answers').check();
  await field('Wrong options, row 3').fill('the glove');
  await builder.game.getByText('lua', { exact: true }).waitFor();
  await builder.game.getByText('the glove').waitFor();
  await builder.goTo('Take away');
  await builder.sees('can’t use “céu”');
  assert.match(await builder.copy('Copy the HTML'), /<table>.*<td>the glove/s);
});

it('keeps the words that are typed after Tab, and the focus while a word is being composed', async () => {
  const builder = await openBuilder(site);
  const { page, field } = builder;
  await builder.choose('Memory');
  await field('First card, row 1').click();
  for (const words of ['big dog', 'perro grande', 'a cat']) {
    await page.keyboard.type(words);
    await page.keyboard.press('Tab');
  }
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text: 'ねこ',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press('Escape');
  await session.send('Input.insertText', { text: '猫' });
  assert.deepEqual(await builder.rows(), [
    ['big dog', 'perro grande'],
    ['a cat', '猫'],
  ]);
});

it('fits a photograph to a link, and warns for as long as pictures have outgrown one', async () => {
  const builder = await openBuilder(site);
  const cells = builder.page.locator('.cell');
  await builder.choose('Vocabulary');
  await builder.drop(cells.first(), detailedPhoto('one.png'));
  await builder.page.locator('.media img').waitFor();
  await builder.goTo('Take away');
  await builder.unfold('link');
  await builder.sees('the link has smaller copies of your pictures');
  await builder.goTo('Content');
  const add = (cell) => builder.drop(cells.nth(cell), detailedPhoto(`${cell}.png`));
  for (let cell = 1; cell < 10; cell++) await add(cell);
  const warning = builder.page.getByText('now too big for a link');
  await warning.waitFor();
  await add(10);
  await builder.page.locator('.media img').nth(10).waitFor();
  assert.equal(await warning.count(), 1);
  for (let cell = 1; cell <= 10; cell++) await builder.button('Undo').click();
  await warning.waitFor({ state: 'detached' });
});

it('offers an option that it has never heard of, by its kind, range and help', async () => {
  const builder = await openBuilder(site);
  const { page, field } = builder;
  await page.evaluate(() => {
    const { options } = customElements.get('color-guess');
    options.circleGap = { ...options.choices };
    options.shape = { ...options.format, help: 'A `new` line of help.' };
  });
  await builder.choose('Colours');
  await builder.goTo('Settings');
  await page.getByText('More settings').click();
  await builder.sees('How many circles there are');
  await field('Circle gap').fill('13');
  await builder.sees('Use a whole number from 2 to 12.');
  await field('Circle gap').fill('5');
  await page.getByRole('group', { name: 'Shape' }).getByLabel('Hsl').check();
  await builder.sees('A new line of help.');
  await page.frameLocator('iframe').locator('[circle-gap="5"][shape=hsl]').waitFor();
});

it('makes a game by keyboard alone', async () => {
  const builder = await openBuilder(site);
  const { page, button, field } = builder;
  const { keyboard } = page;
  async function tabTo(control, key = 'Tab') {
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    assert.fail(`${key} never reaches ${control}`);
  }
  const press = async (control) => (await tabTo(control), keyboard.press('Enter'));

  await press(page.locator('.starter', { hasText: 'Vocabulary' }));
  await press(button('Clear the list'));
  await keyboard.type('um\none\ndois\ntwo\noops\nno\n');
  await keyboard.press('ArrowUp');
  await press(button('Remove row 3'));
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await tabTo(field('Sound effects'));
  await keyboard.press('Space');
  await press(button('Next: Look'));
  await tabTo(field('Original'));
  await keyboard.press('ArrowRight');
  await press(button('Next: Take away'));
  await press(page.locator('summary', { hasText: 'Your own site' }));
  await press(button('Copy the HTML'));
  await builder.sees('Copied.');

  const html = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(html, /<study-set id="game-\w+" lang="en" persist sound data-fl-theme="candy">/);
  const words = [...html.matchAll(/>(\w+)<\/td>/g)].map(([, text]) => text);
  assert.deepEqual(words, ['um', 'one', 'dois', 'two']);
});

const VISITORS = [
  { locale: 'en-GB', colorScheme: 'light', width: 1440, title: 'What would you like to make?' },
  { locale: 'pt-PT', colorScheme: 'dark', width: 360, title: 'O que você quer criar?' },
];

for (const { title, width, ...options } of VISITORS) {
  it(`fits ${width} px, and axe finds nothing, in ${options.locale} and ${options.colorScheme}`, async () => {
    const builder = await openBuilder(site, { ...options, viewport: { width, height: 900 } });
    const { page } = builder;
    await builder.sees(title);
    await page.addScriptTag({ url: '/axe/axe.min.js' });
    async function check(place) {
      const found = await page.evaluate(async () => {
        for (const fold of document.querySelectorAll('details')) fold.open = true;
        // A way out is drawn once it has heard that it is open.
        await new Promise((resolve) => setTimeout(resolve));
        // The games have their own sweeps.
        const { violations } = await window.axe.run({
          iframes: false,
          resultTypes: ['violations'],
        });
        const { scrollWidth, clientWidth } = document.documentElement;
        return [
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
          ...(scrollWidth > clientWidth ? ['scrolls sideways'] : []),
        ];
      });
      assert.deepEqual(found, [], place);
    }
    const goTo = (index) => page.locator('nav button').nth(index).click();

    await check('choose');
    await page.locator('.starter b', { hasText: 'Promo' }).click();
    await builder.paste('Prize;Weight;Code\nMug;5;MUG\nHat;2;HAT\nPen;x;PEN');
    await page.locator('.reading').waitFor();
    await check('what was read');
    await page.locator('#cell-0-weight').fill('x');
    await page.locator('.media').first().click();
    await check('a picture');
    await page.keyboard.press('Escape');
    await page.locator('[data-row="0"] > .icon-button').click();
    await check('a fault and a notice');
    await goTo(0);
    await page.locator('.starter b', { hasText: 'Vocabul' }).click();
    await check('pairs');
    for (const step of [2, 3, 4]) {
      await goTo(step);
      if (step === 4) await builder.unfold('site').then(() => page.locator('#html-code').waitFor());
      await check(`step ${step + 1}`);
    }
    await page.locator('.masthead-tools button').first().click();
    await page.locator('.game').waitFor();
    await check('my games');
  });
}

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { hurry, playRoundOf, SUPPORT } from '../support/in-page.js';
import { htmlPage, LATE, useSite } from '../support/page.js';
import { markup, TAGS } from '../support/players.js';

const site = useSite({ folders: { ...SUPPORT.folders, '/some/where/': 'dist/cdn' } });

const AUTOLOAD = '<script type="module" src="/some/where/autoload.js"></script>';
const defined = (page, tag) => page.waitForFunction((name) => customElements.get(name), tag);
const fetched = async (page) =>
  (await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)))
    .map((address) => address.split('/some/where/')[1])
    .filter((file) => file && !file.includes('together/shared-') && !LATE.test(file))
    .sort();

it('the autoloader fetches nothing until a tag is added, and then only that game', async () => {
  const page = await site.open('', { head: AUTOLOAD });
  assert.deepEqual(await fetched(page), ['autoload.js']);
  await page.evaluate(
    (html) => (document.body.innerHTML = `<div>${html}</div>`),
    markup('color-guess'),
  );
  await defined(page, 'color-guess');
  assert.deepEqual(await fetched(page), ['autoload.js', 'color-guess.js']);
});

it('games that are on the page together fetch Lit and the core once, and all play', async () => {
  const page = await site.open(TAGS.map((tag) => markup(tag)).join(''), { head: AUTOLOAD });
  for (const tag of TAGS) await defined(page, tag);
  assert.deepEqual(await fetched(page), [
    'autoload.js',
    ...[...TAGS, 'sign-up'].map((name) => `together/${name}.js`).sort(),
  ]);
  assert.equal(await page.evaluate(() => window.litHtmlVersions.length), 1);
  await page.evaluate(hurry, 20);
  for (const tag of TAGS) assert.equal((await playRoundOf(page.locator(tag))).round, 1);
});

it('a lone game is fetched once for all its tags, and later games share with each other', async () => {
  const page = await site.open(markup('color-guess').repeat(2), { head: AUTOLOAD });
  await defined(page, 'color-guess');
  for (const [tag, extra] of [['blackjack-table', 'rules="casino"'], ['fortune-slots']]) {
    await page.evaluate(
      (html) => document.body.insertAdjacentHTML('beforeend', html),
      markup(tag, extra),
    );
    await defined(page, tag);
  }
  await page.locator('[part=chips]').waitFor();
  assert.deepEqual(await fetched(page), [
    'autoload.js',
    'color-guess.js',
    'together/blackjack-extras.js',
    'together/blackjack-table.js',
    'together/fortune-slots.js',
    'together/sign-up.js',
  ]);
  assert.equal(await page.evaluate(() => window.litHtmlVersions.length), 2);
});

it("the autoloader fetches the page's language before the game shows, and another when it changes", async () => {
  const page = await site.open(`<div lang="PT_br">${markup('color-guess')}</div>`, {
    head: AUTOLOAD,
  });
  await defined(page, 'color-guess');
  assert.equal(await page.locator('#answer').textContent(), 'Escolha uma cor');
  await page.evaluate(() => (document.querySelector('div').lang = 'es-MX'));
  await page.locator('[part=base][lang=es]').waitFor();
  assert.deepEqual(await fetched(page), [
    'autoload.js',
    'color-guess.js',
    'locales/es.js',
    'locales/pt-BR.js',
  ]);
});

it('the autoloader finds a game inside an open shadow root', async () => {
  const body = `<div><template shadowrootmode="open">${markup('color-guess')}</template></div>`;
  const page = await site.open(body, { head: AUTOLOAD });
  assert.equal(await page.locator('#answer').textContent(), 'Pick a colour');
});

const TABLE = '<table><tr><td>dog<td>cão<tr><td>cat<td>gato</table>';

for (const [html, files] of [
  [
    `<parrot-memory>${TABLE}</parrot-memory>`,
    ['memory-extras', 'parrot-memory.children', 'parrot-memory.tables'],
  ],
  ['<parrot-memory players="2"></parrot-memory>', ['memory-extras']],
  ['<parrot-memory><b slot="logo">Zoo</b></parrot-memory>', []],
  [
    '<fortune-wheel><ul><li>Ana<li>Rui</ul></fortune-wheel>',
    ['fortune-wheel.children', 'fortune-wheel.tables'],
  ],
  ['<color-guess colors="red, teal, gold" choices="2"></color-guess>', ['own-colors']],
  ['<color-guess persist></color-guess>', ['color-guess.saving']],
  ['<color-guess sound fullscreen></color-guess>', ['color-guess.fullscreen', 'color-guess.sound']],
  ['<fortune-wheel ask="email"></fortune-wheel>', ['fortune-wheel.sign-up']],
  ['<blackjack-table drill></blackjack-table>', ['blackjack-extras', 'blackjack-table.deck']],
  [
    `<color-guess sound></color-guess><parrot-memory>${TABLE}</parrot-memory>`,
    ['together/children', 'together/memory-extras', 'together/sound', 'together/tables'],
  ],
]) {
  it(`what ${html} needs for its first screen is asked for beside the game`, async () => {
    const page = await site.open(html, { head: AUTOLOAD });
    await page.locator('[part=base] button').last().waitFor();
    const isExtra = (file) =>
      !/^autoload|^together\/shared-/.test(file) && !TAGS.some((tag) => file.endsWith(`${tag}.js`));
    const preloaded = await page
      .locator('link[rel=modulepreload]')
      .evaluateAll((links) => links.map(({ href }) => href.split('/some/where/')[1]));
    const expected = files.map((file) => `${file}.js`);
    assert.deepEqual(preloaded.filter(isExtra).sort(), expected);
    await page.waitForLoadState('networkidle');
    // Among several games, memory shares these two with the word games. No move waits for them.
    const isShared = (file) => /^together\/(review|teams)\.js$/.test(file);
    const needed = (await fetched(page)).filter((file) => isExtra(file) && !isShared(file));
    assert.deepEqual(
      needed,
      expected.filter((file) => !LATE.test(file)),
    );
  });
}

it('the words of a refusal are fetched for it, and it is reported once, in full', async () => {
  const page = await site.open('<parrot-memory><i>alone</i></parrot-memory>', { head: AUTOLOAD });
  await page.getByText('and this list has 1.').waitFor();
  assert.deepEqual(
    (await page.events('game-error')).map(({ message }) => message),
    ['faces was refused: The game takes 2 to 1000 pairs, and this list has 1.'],
  );
});

it('a word game fetches the reader for its children, and its review once play has begun', async () => {
  const pairs = ['dog', 'cão', 'cat', 'gato'].map(
    (word, at) => `<i data-pair="${at >> 1}">${word}</i>`,
  );
  const page = await site.open(`<quick-quiz rounds="1">${pairs.join('')}</quick-quiz>`, {
    head: AUTOLOAD,
  });
  const choice = page.getByRole('button', { name: 'gato' });
  await choice.waitFor();
  assert.ok(!(await fetched(page)).includes('quick-quiz.review.js'));
  await choice.click();
  await page.locator('[part~=review-pair]').waitFor();
});

for (const [tag, extra, other] of [
  ...TAGS.map((tag) => [tag, '']),
  ['blackjack-table', 'rules="casino"'],
  ['blackjack-table', 'rules="casino"', 'parrot-memory'],
]) {
  it(`<${tag} ${extra}> ${other ? `with <${other}>` : 'alone'} arrives in one wave of requests after the autoloader, and shifts nothing`, async () => {
    const page = await site.newPage();
    const wave = [];
    const late = [];
    let released = false;
    await page.route(/some\/where\/(?!autoload|reserve)/, (route) => {
      if (released) late.push(route.request().url());
      return released ? route.continue() : wave.push(route);
    });
    await page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) =>
        list.getEntries().forEach(({ value }) => (window.shift += value)),
      ).observe({ type: 'layout-shift' });
    });
    const head = `<link rel="stylesheet" href="/some/where/reserve.css">${AUTOLOAD}`;
    const games = markup(tag, `lang="de" ${extra}`) + (other ? markup(other) : '');
    const body = `<p>Above</p>${games}<p id="below">Below</p>`;
    await page.goto(site.publish('/wave.html', htmlPage(body, head)), {
      waitUntil: 'domcontentloaded',
    });
    const below = await page.locator('#below').boundingBox();
    const asked = await page.locator('link[rel=modulepreload]').count();
    while (wave.length <= asked) await page.evaluate(() => new Promise(requestAnimationFrame));

    released = true;
    await Promise.all(wave.map((route) => route.continue()));
    await page.locator('[part=base][lang=de] button').first().waitFor();
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    assert.deepEqual(await page.locator('#below').boundingBox(), below);
    assert.equal(await page.evaluate(() => window.shift), 0);

    // Memory shares its parrots with the study set, which shows two.
    assert.deepEqual(
      late.filter((address) => !LATE.test(address) && !/shared-set_memory/.test(address)),
      [],
    );
  });
}

it('the autoloader breaks no policy that allows scripts by their nonce alone', async () => {
  const head = `<script nonce="n0nce">
      window.violations = [];
      addEventListener('securitypolicyviolation', ({ blockedURI }) => violations.push(blockedURI));
    </script>${AUTOLOAD.replace('<script', '<script nonce="n0nce"')}`;
  const headers = {
    'content-security-policy': "script-src 'nonce-n0nce'; style-src 'nonce-n0nce'",
  };
  for (const other of ['', markup('color-guess')]) {
    const body = markup('blackjack-table', 'rules="casino" lang="de"') + other;
    const page = await site.open(body, { head, headers });
    await page.locator('[lang=de] [part=chips]').waitFor();
    assert.deepEqual(await page.evaluate(() => window.violations), []);
  }
});

it('a retry is held to the hash in the page’s import map', async () => {
  const hashes = JSON.parse(readFileSync('dist/cdn/integrity.json', 'utf8'));
  const integrity = { './some/where/blackjack-extras.js': hashes['blackjack-extras.js'] };
  const head = `<script type="importmap">${JSON.stringify({ integrity })}</script>${AUTOLOAD}`;
  const page = await site.newPage();
  const body = `window.wasRun = true;${readFileSync('dist/cdn/blackjack-extras.js', 'utf8')}`;
  await page.route(/blackjack-extras/, (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );
  await page.goto(
    site.publish('/checked.html', htmlPage(markup('blackjack-table', 'rules="casino"'), head)),
  );
  const retry = page.getByRole('button', { name: 'Try again' });
  await retry.waitFor();
  // It resolves once it has tried to load the file again.
  await page.locator('blackjack-table').evaluate((game) => game.advice());
  assert.equal(await page.evaluate(() => window.wasRun), undefined);

  await page.unrouteAll();
  await retry.click();
  await page.locator('[part=chips]').waitFor();
});

it('no game’s files need another game’s', () => {
  const own = TAGS.map((tag) => `${tag}.js`);
  const borrowers = readdirSync('dist/cdn/together')
    .filter((file) =>
      /^(shared-|guards|ending|saving|children|face-extras|tables|sign-up|coupons)/.test(file),
    )
    .filter((file) => {
      const code = readFileSync(`dist/cdn/together/${file}`, 'utf8');
      return own.some((name) => code.includes(`from"./${name}"`));
    });
  assert.deepEqual(borrowers, []);
});

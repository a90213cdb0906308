import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { GAMES } from '../../scripts/lib/catalog.js';
import { forgeFragment } from '../support/forge-link.js';
import { useOutputs } from '../support/outputs.js';
import { useSite } from '../support/page.js';
import { setupOf, WHEEL } from '../support/setups.js';

const site = useSite();
const author = useOutputs(site);

const embed = (fragment) => `${site.origin}/dist/cdn/embed.html${fragment}`;
const linkTo = async (setup) => embed(await forgeFragment(setup));

it('a link of format 1 opens, and finds the game that it saved', async () => {
  const { fragment, setup, slot } = JSON.parse(readFileSync('test/fixtures/link-1.json', 'utf8'));
  const { page, game } = await author.openLink(embed(fragment));
  assert.equal(await page.title(), setup.attributes.heading);
  assert.deepEqual(await game.evaluate(({ faces }) => faces), setup.faces);
  await game.locator('[part~=card]').first().click();
  assert.ok((await page.evaluate(() => Object.keys(localStorage))).includes(slot));
});

it('links keep their saved games apart, in one tab and whatever slot they name', async () => {
  const [one, other] = await Promise.all(
    ['One shop', 'Another'].map((heading) =>
      linkTo({
        ...WHEEL,
        id: heading.slice(0, 3),
        attributes: { ...WHEEL.attributes, heading, persist: 'shared' },
      }),
    ),
  );
  const { page, game } = await author.openLink(one);
  await game.locator('[part~=spin]').click();
  await game.locator('[part~=code]').waitFor();
  for (const [link, heading, isFinished] of [
    [other, 'Another', false],
    [one, 'One shop', true],
  ]) {
    await page.goto(link);
    await page.getByRole('heading', { name: heading }).waitFor();
    assert.equal(await game.evaluate(({ state }) => state.finished), isFinished);
  }
});

it('a link fetches only its own game, and says so when that doesn’t come', async () => {
  const link = await linkTo({ ...setupOf('color-guess'), lang: 'de' });
  const page = await site.newPage();
  const requested = [];
  page.on('request', (request) => requested.push(request.url().split('/cdn/')[1]));
  await page.goto(link);
  await page.locator('[part=base][lang=de]').waitFor();
  assert.deepEqual(
    requested.filter((file) => [...GAMES, 'fliperama'].includes(file.replace('.js', ''))),
    ['color-guess.js'],
  );

  await page.route(/(color-guess|fliperama)\.js/, (route) => route.abort());
  await page.reload();
  await page.getByRole('main').getByText('The game didn’t load').waitFor();
});

it('a link that can’t be opened says why in the reader’s language, and fetches nothing that it names', async () => {
  const whole = await linkTo(WHEEL);
  const page = await site.newPage();
  const requested = new Set();
  page.on('request', (request) => requested.add(request.url().split('?')[0].split('/').at(-1)));
  for (const [link, cause] of [
    [whole.slice(0, -20), 'The end of this link is missing'],
    [embed(''), 'The end of this link is missing'],
    [embed('?utm_source=mail'), 'The end of this link is missing'],
    [`${whole.slice(0, -30)}AAAA${whole.slice(-26)}`, 'This link is damaged'],
    [embed('#v3.anything'), 'made with a newer Fliperama'],
    [await linkTo(`"${' '.repeat(20_000_000)}"`), 'over 4 MB'],
    [await linkTo(setupOf('color-guess', { style: 'background:url(a)' })), 'no attribute "style"'],
    [await linkTo({ ...WHEEL, look: { theme: '../reserve' } }), 'look.theme'],
    [await linkTo(setupOf('<img src=b>')), 'no game called "<img src=b>"'],
  ]) {
    await page.goto('about:blank');
    await page.goto(link);
    await page.getByRole('main').getByText(cause).waitFor();
  }
  assert.deepEqual([...requested].sort(), [
    'color-guess.js',
    'embed.css',
    'embed.html',
    'embed.js',
    'fortune-wheel.js',
  ]);

  for (const [locale, words] of [
    ['pt-BR', /Não foi possível abrir este jogo.*Falta o final deste link/],
    ['de-AT', /Dieses Spiel lässt sich nicht öffnen.*Das Ende dieses Links fehlt/],
  ]) {
    const abroad = await site.newPage({ locale });
    await abroad.goto(whole.slice(0, -20));
    assert.match(await abroad.getByRole('main').textContent(), words);
  }
});

it('an address with a query keeps its game, whatever is added as a fragment', async () => {
  const { game } = await author.openLink(embed('?game=color-guess&choices=3#top'));
  assert.equal(await game.locator('.ball').count(), 3);
});

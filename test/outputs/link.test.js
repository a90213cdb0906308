import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { makeLink, MAX_LINK_LENGTH, SetupError } from '../../src/publish/outputs/index.ts';
import { GAMES } from '../../src/entries/catalog/names.ts';
import { toItems } from '../../src/content/rules/items.ts';
import { Random } from '../../src/engine/random.ts';
import { isLinkFragment, unpackLink } from '../../src/publish/link.ts';
import { forgeFragment } from '../support/forge-link.js';
import { LESSON, pairsOfWords, setupOf, WHEEL } from '../support/setups.js';

const FOLDER = 'https://example.com/games/';

const fragmentOf = async (setup) => new URL((await makeLink(setup, FOLDER)).link).hash;
const codeOf = (promise) =>
  promise.then(
    () => 'opened',
    (error) => (assert.ok(error instanceof SetupError, error), error.code),
  );

it('a link of format 1 holds what it held when it was made', async () => {
  const { fragment, setup, slot } = JSON.parse(readFileSync('test/fixtures/link-1.json', 'utf8'));
  const { faces, ...rest } = setup;
  const id = /link (\w+)#/.exec(slot)[1];
  assert.deepEqual(await unpackLink(fragment), { id, ...rest, items: toItems(faces) });
});

it('a link carries all that a row has, and 100 pairs in under 2,000 characters', async () => {
  const items = [
    { prompt: { text: 'dog' }, answer: { text: 'cão' } },
    { id: 'b', prompt: { text: 'cat' }, answer: { text: 'gato' }, accept: ['gata'], note: 'Miau' },
    { id: 'c', prompt: { text: 'cow' }, answer: { text: 'vaca' }, wrong: [{ text: 'faca' }] },
  ];
  const setup = { ...setupOf('parrot-memory'), items };
  assert.deepEqual(await unpackLink(await fragmentOf(setup)), setup);

  const random = Random.fromSeed('words');
  const word = () => Array.from({ length: 7 }, () => 'aeioulmnrstbcdgp'[random.below(16)]).join('');
  const words = Array.from({ length: 100 }, (_, index) => ({
    id: index.toString(36),
    prompt: { text: word(), lang: 'en' },
    answer: { text: word(), lang: 'pt' },
  }));
  assert.deepEqual((await makeLink({ ...setup, items: words }, FOLDER)).notices, []);
});

it('a link carries each game, and a deck of 1,000 pairs, with punctuation after it or not', async () => {
  const deck = setupOf('parrot-memory', {}, pairsOfWords(1000));
  for (const setup of [...GAMES.map((game) => setupOf(game)), LESSON, WHEEL, deck]) {
    const fragment = await fragmentOf(setup);
    assert.match(fragment, /^#v2\.\d+\.[\w-]*[a-z\d]$/i);
    assert.deepEqual(await unpackLink(fragment), setup);
    assert.deepEqual(await unpackLink(`${fragment}).`), setup);
  }
});

it('a link opens after mail has escaped, wrapped or quoted it', async () => {
  const fragment = await fragmentOf(LESSON);
  const wrapped = (end) => fragment.replace(/.{72}/g, `$&${end}`);
  for (const mangled of [
    fragment.replaceAll('.', '%2E').replaceAll('-', '%2d').replaceAll('_', '%5F'),
    fragment.replaceAll('.', '%252E'),
    fragment.replaceAll('_', '\\_'),
    ...['%0A', '%0D%0A', '%20', '%0A%3E%20', '%E2%80%8B', '\n'].map(wrapped),
  ]) {
    assert.ok(isLinkFragment(mangled));
    assert.deepEqual(await unpackLink(mangled), await unpackLink(fragment));
  }
});

it('a link leads to the embed in the folder, however that is written', async () => {
  for (const folder of [FOLDER, ` ${FOLDER.slice(0, -1)}`, `${FOLDER}builder.html?lang=pt#step`]) {
    const { link, notices } = await makeLink(WHEEL, folder);
    assert.deepEqual([link.split('#')[0], notices], [`${FOLDER}embed.html`, []]);
  }
  for (const folder of ['example.com/games', 'javascript:alert(1)//', '']) {
    assert.equal(await codeOf(makeLink(WHEEL, folder)), 'files-address');
  }
  for (const folder of [
    'file:///games/',
    'http://localhost:8000/',
    'http://127.0.0.1/',
    'http://[::1]/',
    'http://192.168.1.5/',
    'http://staff-pc/',
    'http://mac.local/',
  ]) {
    assert.equal((await makeLink(WHEEL, folder)).notices[0].code, 'local-files');
  }
});

it('a link that is cut off anywhere says so, and a changed one never opens as another game', async () => {
  const fragment = await forgeFragment(WHEEL);
  for (let length = 0; length < fragment.length; length++) {
    assert.equal(await codeOf(unpackLink(fragment.slice(0, length))), 'link-cut-off');
  }
  for (let place = fragment.lastIndexOf('.') + 1; place < fragment.length; place++) {
    const other = fragment[place] === 'Q' ? 'g' : 'Q';
    await unpackLink(fragment.slice(0, place) + other + fragment.slice(place + 1)).then(
      // Some bits are only padding.
      (setup) => assert.deepEqual(setup, WHEEL),
      ({ code }) => assert.equal(code, 'link-damaged'),
    );
  }
});

it('content that is too big for a link is refused with the way out', async () => {
  const random = Random.fromSeed('photo');
  const noise = (length) => Array.from({ length }, () => random.below(36).toString(36)).join('');
  const withPhoto = (length) => ({
    ...WHEEL,
    look: { logo: { image: `data:image/jpeg;base64,${noise(length)}`, alt: '' } },
  });
  assert.equal((await makeLink(withPhoto(5000), FOLDER)).notices[0].code, 'long-link');
  await assert.rejects(makeLink(withPhoto(50_000), FOLDER), ({ code, params, message }) => {
    assert.deepEqual([code, params.limit, params.embedded], ['link-too-long', MAX_LINK_LENGTH, 1]);
    return /by their addresses, or take the HTML or the offline file/.test(message);
  });
});

it('a link carries no script, style sheet or address to post to', async () => {
  const withFace = (fields) => ({
    ...WHEEL,
    items: toItems([{ text: 'a', ...fields }, { text: 'b' }]),
  });
  const withLook = (look) => ({ ...WHEEL, look });
  const scripts = ['javascript:alert(1)', ' JaVa\nScRiPt:alert(1)', 'data:text/html,<script>'];
  const cases = {
    'unknown-game': ['script', 'form', 'fl-flip-card', 'constructor'].map((game) => setupOf(game)),
    'unknown-attribute': 'onclick style is form action src href id __proto__ resolve-spin'
      .split(' ')
      .map((name) => setupOf('fortune-wheel', { [name]: 'x' })),
    'media-address': [...scripts, 'blob:https://example.com/1', 'file:///a.png'].flatMap((each) => [
      withFace({ image: each }),
      withFace({ audio: each }),
      { ...WHEEL, items: WHEEL.items.map((item) => ({ ...item, wrong: [{ image: each }] })) },
      withLook({ logo: { image: each, alt: '' } }),
    ]),
    'relative-address': ['dog.png', '/log-out', '//example.com/a.png'].map((image) =>
      withFace({ image }),
    ),
    content: [
      'url(//example.com)',
      'red;background:url(a)',
      'rgb(var(--a))',
      'var(--a, url(//example.com))',
    ].map((color) => withFace({ color })),
    invalid: [
      withLook({ surface: 'url(//example.com)' }),
      withLook({ accent: '#000000;background:url(a)' }),
      withLook({ radius: '1em;background:url(a)' }),
      withLook({ scheme: 'dark;color:red' }),
      withLook({ theme: '//example.com/theme' }),
      withFace({ markup: [{ tag: 'script' }] }),
      { ...WHEEL, lang: '../../other' },
      { ...WHEEL, attributes: { heading: {} } },
      { ...WHEEL, faces: [null] },
      { ...WHEEL, items: [null] },
      { ...WHEEL, id: 'a#shop' },
      null,
    ],
  };
  for (const [code, setups] of Object.entries(cases)) {
    for (const setup of setups) {
      assert.equal(
        await codeOf(unpackLink(await forgeFragment(setup))),
        code,
        JSON.stringify(setup),
      );
    }
  }
  const padded = { ...withFace({ onclick: 'x' }), form: { action: 'x' }, look: { css: 'x' } };
  assert.deepEqual(await unpackLink(await forgeFragment(padded)), { ...withFace({}), look: {} });
});

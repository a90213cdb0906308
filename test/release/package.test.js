import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { LANGUAGES, TAGS } from '../../scripts/lib/catalog.js';
import { useSite } from '../support/page.js';

const site = useSite();
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const manifest = readJson('package.json');
const modules = Object.keys(manifest.exports).filter((entry) => manifest.exports[entry].types);

/** Imports an entry in a fresh Node, and gives the tags that are then registered. */
function tagsAfterImporting(entry) {
  const script = `await import('fliperama${entry.slice(1)}');
    console.log(JSON.stringify(${JSON.stringify(TAGS)}.filter((tag) => globalThis.customElements?.get(tag))));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
}

it('every element and language has an entry', () => {
  const wanted = [...TAGS, ...LANGUAGES.map((code) => `locales/${code}`)].map(
    (name) => `./${name}`,
  );
  assert.deepEqual(
    wanted.filter((entry) => !modules.includes(entry)),
    [],
  );
});

for (const entry of modules) {
  it(`"${entry}" loads in plain Node, and registers only what it should`, () => {
    const games = TAGS.filter((tag) => !tag.startsWith('fl-'));
    const expected = ['.', './react'].includes(entry)
      ? games
      : TAGS.filter((tag) => entry === `./${tag}`);
    assert.deepEqual(tagsAfterImporting(entry), expected);
  });
}

it('the rules load without Lit', () => {
  const script = "await import('fliperama/rules'); console.log(typeof globalThis.litHtmlVersions)";
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' }),
    'undefined\n',
  );
});

it('the package needs only Lit, as no script or type names a bundled library', () => {
  assert.deepEqual(Object.keys(manifest.dependencies), ['lit']);
  const library =
    /(from|import)\s*\(?['"](papaparse|jschardet|fflate|htmlparser2|numfmt|hucre|gift-pegjs)['"/]/;
  const naming = readdirSync('dist', { recursive: true })
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .filter((file) => library.test(readFileSync(`dist/${file}`, 'utf8')));
  assert.deepEqual(naming, []);
});

it('the React entry is marked for the client', () => {
  assert.match(readFileSync('dist/entries/frameworks/react.js', 'utf8'), /^"use client";/);
});

it('every file that package.json points at is built', () => {
  const fields = ['types', 'unpkg', 'jsdelivr', 'customElements', 'web-types'].map(
    (field) => manifest[field],
  );
  assert.deepEqual(
    fields.filter((file) => !existsSync(file)),
    [],
  );
});

it('the editors are offered each tag, with the values of its attributes', () => {
  const { tags } = readJson('dist/vscode.html-custom-data.json');
  const rules = tags
    .find(({ name }) => name === 'blackjack-table')
    .attributes.find(({ name }) => name === 'rules');
  assert.deepEqual(
    rules.values.map(({ name }) => name),
    ['simple', 'classic', 'casino'],
  );
  for (const list of [tags, readJson('dist/web-types.json').contributions.html.elements]) {
    assert.deepEqual(list.map(({ name }) => name).sort(), TAGS);
  }
});

it('a browser accepts the integrity hashes', async () => {
  const hashes = readJson('dist/cdn/integrity.json');
  const script = (file) => `<script src="/dist/cdn/${file}" integrity="${hashes[file]}"></script>`;
  const page = await site.open('<color-guess lang="ja"></color-guess>', {
    head: script('locales/ja.js') + script('fliperama.js'),
  });
  assert.match(hashes['fliperama.js'], /^sha384-/);
  assert.equal(await page.locator('[part=base]').getAttribute('lang'), 'ja');
});

it('the docs name this version in every CDN address and tarball, and put no page on jsDelivr', () => {
  const docs = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
    .filter((file) => file.endsWith('.md'))
    .map((file) => readFileSync(file, 'utf8'))
    .join();
  const versions = [
    ...docs.matchAll(
      /(?:jsdelivr\.net\/npm|unpkg\.com)\/fliperama@?([\d.]*)|fliperama-([\d.]+)\.tgz/g,
    ),
  ];
  assert.deepEqual([...new Set(versions.map(([, cdn, file]) => cdn ?? file))], [manifest.version]);
  assert.doesNotMatch(docs, /jsdelivr\.net\S*\.html/);
});

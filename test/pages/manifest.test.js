// The manifest, the source and the docs must tell of the same attributes, tokens and parts.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import Ajv from 'ajv';
import { GAMES, THEMES } from '../../scripts/lib/catalog.js';
import { codeOf } from '../../scripts/lib/manifest.js';
import { scenesOf, showScene } from '../support/in-page.js';
import { useSite } from '../support/page.js';

const site = useSite();
const read = (file) => readFileSync(file, 'utf8');
const manifest = JSON.parse(read('dist/custom-elements.json'));
const elements = manifest.modules.flatMap((each) => each.declarations);
const names = (entries) => entries.map(({ name }) => name).sort();
const matches = (text, pattern) =>
  [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
/** The docs name only the ends of a numbered range of tokens. */
const firstOfRange = (name) => name.replace(/(?<=^--fl-.*)\d$/, '1');
const missingFrom = (list, wanted) => wanted.filter((name) => !list.includes(name));

it('the manifest is valid against its schema, and its readme is Markdown', () => {
  const ajv = new Ajv();
  const schema = JSON.parse(read('node_modules/custom-elements-manifest/schema.json'));
  assert.ok(ajv.validate(schema, manifest), ajv.errorsText());
  assert.match(manifest.readme, /^# Fliperama$/m);
});

/** The study kit sets these for all its games, of which each reads only some. */
const OFFERED_BY_THE_KIT = ['--_right', '--_wrong', '--_x', '--_y'];
/** Stands for the inks that `ColorFallbacks` sets by name. */
const INKS = '--_on-n';

/** The pages that tell of what several elements have. */
const sharedDocs = [
  'shared-api',
  'theming',
  'endings',
  'results',
  'promotions',
  'sending',
  'study-games',
]
  .map((page) => read(`docs/${page}.md`))
  .join();

for (const { tagName: tag, attributes, cssParts, cssProperties, events, members } of elements) {
  describe(`<${tag}>`, () => {
    const code = codeOf(tag);

    it(`${tag} lists exactly the attributes that it observes`, async () => {
      await import(`../../dist/entries/define/${tag}.js`);
      const observed = customElements.get(tag).observedAttributes;
      const spellings = names(attributes).flatMap((name) => [name, name.replaceAll('-', '')]);
      assert.deepEqual(
        new Set(spellings),
        new Set([...observed, ...(GAMES.includes(tag) ? ['name'] : [])]),
      );
    });

    it(`${tag} lists exactly the tokens that it reads, and sets none`, () => {
      assert.deepEqual(names(cssProperties), matches(code, /var\(\s*(--fl-[\w-]+)/g));
      assert.deepEqual(matches(code, /(--fl-[\w-]+)\s*:/g), []);
    });

    it(`${tag} reads no private property that it never sets, and sets none that it never reads`, () => {
      // A numbered family, such as `--_tone-3`, counts as one property, which a template may read.
      const plain = code.replace(/(--_[a-z-]+-)(\d+|\$\{[^}]+\})/g, '$1n');
      const required = matches(plain, /var\(\s*(--_[\w-]+)\s*\)/g);
      const set = matches(plain, /(--_[\w-]+)\s*(?::|["'`]\s*,)/g);
      assert.deepEqual(missingFrom(set, required), []);
      const used = matches(plain, /var\(\s*(--_[\w-]+)/g);
      assert.deepEqual(missingFrom([...used, ...OFFERED_BY_THE_KIT, INKS], set), []);
    });

    it(`${tag} has its attributes, methods, events, parts and tokens in the docs`, () => {
      const docs =
        sharedDocs +
        (GAMES.includes(tag) ? read(`docs/${tag}.md`) + read('docs/casino-blackjack.md') : '');
      const methods = members.filter(({ kind }) => kind === 'method');
      const all = names([...attributes, ...methods, ...events, ...cssParts, ...cssProperties]);
      assert.deepEqual(
        all.filter((name) => !new RegExp(`\`${firstOfRange(name)}[\`(=]`).test(docs)),
        [],
      );
    });

    if (!GAMES.includes(tag)) return;

    it(`${tag} lists every part that its scenes show, and none that it never draws`, async () => {
      const page = await site.open('<main></main>');
      const shown = new Set();
      for (const [name] of await scenesOf(tag)) {
        await showScene(page, tag, name);
        const parts = await page
          .locator('[part]')
          .evaluateAll((all) =>
            all
              .filter((each) => !each.getRootNode().host?.matches('.open-game'))
              .flatMap((each) => [...each.part]),
          );
        parts.forEach((part) => shown.add(part));
      }
      assert.deepEqual(missingFrom(names(cssParts), [...shown]), []);
      // A few scenes can't show every part. A name may end in a placeholder, as `review-${kind}` does.
      const isInCode = (name) =>
        new RegExp(`["'\` ](${name}["'\` ]|${name.replace(/-\w+$/, '-')}\\$\\{)`).test(code);
      const unshown = missingFrom([...shown], names(cssParts));
      assert.deepEqual(
        unshown.filter((name) => !isInCode(name)),
        [],
      );
    });
  });
}

it('themes, docs and examples name no token that the elements lack', () => {
  const known = elements.flatMap(({ cssProperties }) => names(cssProperties));
  const files = [
    ...THEMES.map((theme) => `src/design/themes/${theme}.css`),
    ...['docs', 'examples'].flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    ),
  ].filter((file) => /\.(css|md|html|js)$/.test(file));
  assert.deepEqual(
    missingFrom(known, matches(files.map(read).join(), /(--fl-[a-z-]*[a-z\d])(?![\w<*-])/g)),
    [],
  );
});

it('four tokens on an ancestor rebrand all four games, and a token of one game wins for that game', async () => {
  const brand =
    '--fl-surface: rgb(1, 2, 3); --fl-text: rgb(250, 251, 252); --fl-accent: rgb(255, 200, 0); --fl-radius: 2px';
  const page = await site.open(
    `<main style="${brand}">${GAMES.map((tag) => `<${tag}></${tag}>`).join('')}</main>`,
  );
  const looks = () =>
    page
      .locator('[part=base]')
      .evaluateAll((all) =>
        all
          .map((base) => getComputedStyle(base))
          .map((style) => [style.backgroundColor, style.color, style.borderRadius]),
      );
  assert.deepEqual(
    await looks(),
    GAMES.map(() => ['rgb(1, 2, 3)', 'rgb(250, 251, 252)', '3px']),
  );
  await page.evaluate(() => document.body.style.setProperty('--fl-color-surface', 'rgb(9, 9, 9)'));
  assert.deepEqual(
    (await looks()).map(([surface]) => surface),
    GAMES.map((tag) => (tag === 'color-guess' ? 'rgb(9, 9, 9)' : 'rgb(1, 2, 3)')),
  );
});

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { htmlPage, useSite } from '../support/page.js';
import { TAGS } from '../support/players.js';

// The snippets are written for a page that has a copy of dist/cdn beside it.
const site = useSite({ folders: { '/site/fliperama/': 'dist/cdn', '/site/': 'dist/cdn' } });

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const SHIPPED = /\/site\/.*\.(js|css|html)(\?|$)/;

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(file) {
  const prose = readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '');
  return [...prose.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

for (const file of PAGES) {
  const markdown = readFileSync(file, 'utf8');

  [...markdown.matchAll(/^```html\n(.*?)^```/gms)].forEach(([, snippet], index) => {
    it(`HTML snippet ${index + 1} of ${file} runs, and every game in it starts without complaint`, async () => {
      const page = await site.newPage();
      const missing = [];
      page.on(
        'response',
        (response) =>
          response.ok() || !SHIPPED.test(response.url()) || missing.push(response.url()),
      );
      const loadsItself = /(fliperama|autoload)\.js/.test(snippet);
      await page.goto(
        site.publish('/site/snippet.html', htmlPage(snippet, loadsItself ? '' : undefined)),
      );

      const games = page.locator(TAGS.join());
      const written = snippet.match(new RegExp(`<(${TAGS.join('|')})\\b`, 'g')) ?? [];
      assert.equal(await games.count(), written.length);
      for (const game of await games.all()) await game.locator('[part=heading]').waitFor();
      // The pictures and sounds that snippets name are the author's own.
      const errors = (await page.events('game-error')).filter(
        ({ message }) => !/\.(jpg|png|svg|webp|mp3)/.test(message),
      );
      assert.deepEqual([errors, missing], [[], []]);
    });
  });

  it(`every link in ${file} to another file of the project leads somewhere`, () => {
    const targets = [...markdown.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) =>
      join(dirname(file), target),
    );
    assert.deepEqual(
      targets.filter((target) => !existsSync(target)),
      [],
    );
  });
}

it('the README’s manual, from which Storybook takes its pages, has a link to each', () => {
  const [, manual] = readFileSync('README.md', 'utf8').split('## The manual');
  assert.deepEqual(
    PAGES.slice(1).filter((file) => !manual.includes(`(${file})`)),
    [],
  );
});

it('every link to a heading leads to one', () => {
  const broken = [...PAGES, 'CONTRIBUTING.md'].flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\]\(([\w./-]+\.md)?#([^)]+)\)/g)]
      .filter(
        ([, page, anchor]) => !anchorsOf(page ? join(dirname(file), page) : file).includes(anchor),
      )
      .map(([link]) => `${file}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { buildSync } from 'esbuild';
import { html, unsafeStatic } from 'lit/static-html.js';
import '../../dist/index.js';
import { hurry, playRoundOf, SUPPORT } from '../support/in-page.js';
import { useSite } from '../support/page.js';
import { markup, TAGS } from '../support/players.js';

const site = useSite(SUPPORT);

const onServer = (source) => collectResult(render(html`${unsafeStatic(source)}`));
const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
    conditions: ['development'],
  }).outputFiles[0].text;

const CLIENTS = {
  hydrates:
    "import '@lit-labs/ssr-client/lit-element-hydrate-support.js'; import './dist/index.js';",
  'is replaced, where the page has no hydration support,': "import './dist/index.js';",
};

it('the shell that a server renders is the same whatever the seed has dealt', async () => {
  for (const tag of TAGS) {
    const [one, other] = await Promise.all(
      ['seed="aaa"', 'seed="bbb"'].map((seed) => onServer(markup(tag, 'auto-deal', seed))),
    );
    const shadow = (page) => /<template shadowroot.*<\/template>/s.exec(page)[0];
    assert.equal(shadow(one), shadow(other));
    assert.match(
      shadow(one).replace(/<style>.*<\/style>|<!--.*?-->/gs, ''),
      /^<template[^>]*><div class="frame-room"><div class="base empty" part="base" tabindex="-1"><\/div><\/div>(\s*<p data-spoken hidden><\/p>)?<\/template>$/,
    );
  }
});

for (const [outcome, source] of Object.entries(CLIENTS)) {
  it(`each game's shell holds its place, then ${outcome} and plays`, async () => {
    const page = await site.open(
      await onServer(TAGS.map((tag) => markup(tag, 'lang="pt" persist')).join('')),
      { head: '' },
    );
    const heights = () =>
      page.locator(TAGS.join()).evaluateAll((games) => games.map((game) => game.offsetHeight));
    assert.deepEqual(
      await heights(),
      TAGS.map(() => 600),
    );
    await page.addScriptTag({ content: bundle(source) });
    await page.evaluate(hurry, 20);
    for (const tag of TAGS) assert.equal((await playRoundOf(page.locator(tag))).round, 1);
    assert.equal(await page.locator('[part=base]').count(), TAGS.length);
    assert.equal(await page.locator('[part=base][lang=pt-BR]').count(), TAGS.length);
    assert.deepEqual(
      await heights(),
      TAGS.map(() => 600),
    );
  });
}

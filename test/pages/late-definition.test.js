import assert from 'node:assert/strict';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import { stateOf, useSite } from '../support/page.js';

const site = useSite();

const APP = `
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  const root = createRoot(document.querySelector('main'));
  window.show = (props) => root.render(createElement('fortune-slots', props));
  show({ startCredits: 77 });`;

it('a prop that React sets before the tag is defined is taken, and can be changed', async () => {
  const [{ text }] = buildSync({
    stdin: { contents: APP, resolveDir: '.' },
    bundle: true,
    write: false,
  }).outputFiles;
  const page = await site.open('<main></main>', {
    head: `<script defer src="${site.publish('/app.js', text)}"></script>`,
  });
  await page.locator('fortune-slots').waitFor({ state: 'attached' });
  await page.addScriptTag({ url: '/dist/cdn/fliperama.js' });
  assert.equal((await stateOf(page, 'fortune-slots')).credits, 77);

  await page.evaluate(() => window.show({ startCredits: 5 }));
  await page.waitForFunction(() => document.querySelector('fortune-slots').state.credits === 5);
});

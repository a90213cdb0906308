import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BLOCKS } from '../../scripts/lib/catalog.js';
import { useSite } from '../support/page.js';

const site = useSite();

const LOADERS = {
  'fliperama.js': '<script src="/dist/cdn/fliperama.js"></script>',
  'the autoloader': '<script type="module" src="/dist/cdn/autoload.js"></script>',
};

for (const [name, head] of Object.entries(LOADERS)) {
  it(`every building block works with ${name}`, async () => {
    const page = await site.open(BLOCKS.map((tag) => `<${tag} card="QS"></${tag}>`).join(''), {
      head,
    });
    await page.getByRole('img', { name: /queen of spades/i }).waitFor({ timeout: 10_000 });
    await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
  });
}

it('a page may still register a block’s class under a name of its own', async () => {
  const page = await site.open(`<my-card card="QS"></my-card>
    <script>customElements.define('my-card', Fliperama.PlayingCard)</script>`);
  assert.equal(await page.getByRole('img', { name: /queen of spades/i }).count(), 1);
});

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { openBuilder } from '../support/builder.js';
import { useSite } from '../support/page.js';

const site = useSite();

const languagesFetched = ({ requests }) =>
  requests.flatMap((request) => /builder\/texts\/(.+)\.js/.exec(request.url())?.[1] ?? []);
const pick = ({ page }, label) => page.locator('#language').selectOption({ label });

describe('the builder’s language', () => {
  it('follows the browser on a disk, changes with nothing lost, and is remembered', async () => {
    const address = pathToFileURL('dist/cdn/builder.html').href;
    const builder = await openBuilder(site, { address, locale: 'de-AT' });
    const { page } = builder;
    await builder.choose('Quiz');
    await page.locator('#cell-0-answer').fill('Dackel');
    const rows = await builder.rows();
    assert.deepEqual(rows.slice(0, 2), [
      ['dog', 'Dackel'],
      ['cat', 'Katze'],
    ]);

    await pick(builder, 'العربية');
    await builder.sees('اجعلها لعبتك');
    assert.deepEqual(await builder.rows(), rows);
    const [first, second] = await Promise.all(
      ['prompt', 'answer'].map((side) => page.locator(`#cell-0-${side}`).boundingBox()),
    );
    assert.ok(first.x > second.x);
    assert.deepEqual(languagesFetched(builder), ['de', 'ar']);

    await page.reload();
    await builder.sees('اجعلها لعبتك');
    assert.deepEqual(await builder.rows(), rows);
    await page.goto(`${address}?lang=ja`);
    await builder.sees('ゲーム作成ツール');
    assert.equal(await page.locator('html').getAttribute('dir'), 'ltr');
  });

  it('stays English, which fetches none, until one that failed to load is chosen again', async () => {
    const builder = await openBuilder(site);
    const { page } = builder;
    assert.deepEqual(languagesFetched(builder), []);
    await page.route('**/texts/pl.js', (route) => route.abort());
    await page.goto(`${site.origin}/dist/cdn/builder.html?lang=pl`);
    await builder.sees('This language didn’t load: Polish.');
    await builder.choose('Quiz');
    await pick(builder, 'Polski');
    await builder.sees('This language didn’t load: Polish.');
    assert.equal(await page.locator('#language').inputValue(), 'en');

    await page.unrouteAll();
    await pick(builder, 'Polski');
    await builder.sees('8 par');
  });
});

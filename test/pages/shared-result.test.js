import assert from 'node:assert/strict';
import { it } from 'node:test';
import { forgeFragment } from '../support/forge-link.js';
import { htmlPage, SCRIPT, useSite } from '../support/page.js';
import { setupOf } from '../support/setups.js';

const site = useSite();

const GAME = '<color-guess rounds="1"></color-guess>';
const EMBED = '/dist/cdn/embed.html?game=color-guess&rounds=1';

/** Skips the only round, and gives the lines that follow the summary in what is shared. */
async function linesAfterSummary(scope) {
  await scope.getByRole('button', { name: 'Skip' }).click();
  return (await scope.locator('.ending-text').textContent()).split('\n').slice(3);
}

it('a shared result has the page’s address, without what may be private', async () => {
  const page = await site.newPage();
  const post = `${site.origin}/post.html`;
  for (const [head, tail, shared, game = GAME] of [
    ['', '?token=secret#access_token=secret', [post]],
    ['', '#/games/colours?token=secret', [`${post}#/games/colours`]],
    ['<link rel="canonical" href="?p=12">', '?p=12&token=secret', [`${post}?p=12`]],
    ['<link rel="canonical" href="/">', '', [post]],
    ['<meta name="robots" content="noindex, nofollow">', '', []],
    ['', '', [], GAME.replace('>', ' share-url="off">')],
    ['', '', ['🔥 Day streak: 1', post], GAME.replace('>', ' persist history>')],
  ]) {
    await page.goto('about:blank');
    await page.goto(site.publish('/post.html', htmlPage(game, head + SCRIPT)) + tail);
    assert.deepEqual(await linesAfterSummary(page), shared, head + tail);
  }
});

it('a link and an embed share what describes their game, and a file shares no address', async () => {
  const page = await site.newPage();
  const fragment = await forgeFragment(setupOf('color-guess', { rounds: '1' }));
  const embed = `${site.origin}/dist/cdn/embed.html`;
  for (const [opened, shared] of [
    [`${embed}?id=pupil-7${fragment}`, [embed + fragment]],
    [`${site.origin}${EMBED}&id=pupil-7&token=secret`, [site.origin + EMBED]],
    [`file://${process.cwd()}${EMBED}`, []],
  ]) {
    await page.goto(opened);
    assert.deepEqual(await linesAfterSummary(page), shared);
  }
});

it('a frame shares the page around it or, where that is closed to it, only an embed', async () => {
  const page = await site.newPage();
  const framed = site.publish('/framed.html', htmlPage(GAME));
  const closed = 'sandbox="allow-scripts"';
  for (const [source, sandbox, shared] of [
    [EMBED, '', [`${site.origin}/blog.html`]],
    [EMBED, closed, [site.origin + EMBED]],
    [framed, closed, []],
  ]) {
    const frame = `<iframe ${sandbox} src="${source}" width="600" height="600"></iframe>`;
    await page.goto(`${site.publish('/blog.html', htmlPage(frame, ''))}?token=secret`);
    assert.deepEqual(await linesAfterSummary(page.frameLocator('iframe')), shared);
  }
});

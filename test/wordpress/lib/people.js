// Uses WordPress as its people would.
import { readFileSync, existsSync } from 'node:fs';
import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { GAMES } from '../../../scripts/lib/catalog.js';
import { useSite } from '../../support/page.js';
import { PASSWORD, startWordPress } from './wordpress.js';

export const ZIP = 'dist/fliperama-wordpress.zip';
const NO_OTHER_HOST = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/** The game in a page's nth frame. */
export const gameIn = (page, nth = 0) =>
  page.locator('iframe.fliperama-game').nth(nth).contentFrame().locator(GAMES.join()).first();

/**
 * Gives a test file a WordPress into which an administrator has uploaded the built plugin.
 * A request to another host, a missing file or a warning of PHP's about the plugin, fails its test.
 */
export function useWordPress() {
  const site = useSite({ flags: [NO_OTHER_HOST] });
  const faults = [];

  async function newPage(options) {
    const page = await site.newPage({ reducedMotion: 'reduce', ...options });
    page.on('request', (request) => {
      // WordPress fetches its own pictures of emoji.
      if (/^https?:\/\/(?!127\.0\.0\.1:|s\.w\.org)/.test(request.url())) faults.push(request.url());
    });
    page.on('response', (response) => {
      if (response.status() >= 400 && response.url().includes('/fliperama/'))
        faults.push(response.url());
    });
    return page;
  }

  const wordpress = {
    site,

    /** A browser that stays signed in, and keeps its builder's library, from test to test. */
    async signIn(role) {
      const page = await newPage({
        outlivesTest: true,
        viewport: { width: 1440, height: 900 },
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await page.request.post(`${wordpress.origin}/wp-login.php`, {
        form: { log: role, pwd: PASSWORD },
        maxRedirects: 0,
      });
      return page;
    },

    /** Opens a post in a clean browser. */
    async visit(id, options) {
      const page = await newPage(options);
      await page.goto(`${wordpress.origin}/?p=${id}`);
      return page;
    },
  };

  wordpress.ready = async () => {
    Object.assign(wordpress, await startWordPress());
    const page = await wordpress.signIn('administrator');
    await page.goto(`${wordpress.origin}/wp-admin/plugin-install.php?tab=upload`);
    await page.getByLabel('Plugin zip file').setInputFiles(ZIP);
    await page.getByRole('button', { name: 'Install Now' }).click();
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
    await page.context().close();
  };

  afterEach(() => {
    const log = existsSync(wordpress.log) ? readFileSync(wordpress.log, 'utf8') : '';
    assert.deepEqual([faults.splice(0), log.match(/.*fliperama\/.*/g)], [[], null]);
  });
  after(() => wordpress.stop());
  return wordpress;
}

/** Uses the block editor in a tab that is signed in. */
export function editorAt(page, origin) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const builder = page.frameLocator('.fliperama-builder iframe');
  const blocks = page.locator('.wp-block-fliperama-game');

  async function paste(text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+V');
  }

  return {
    page,
    button,
    blocks,
    paste,
    builder,
    builderButton: (name) => builder.getByRole('button', { name, exact: true }),
    goTo: (step) => builder.locator('nav button', { hasText: step }).click(),

    async open(id) {
      const path = id ? `post.php?action=edit&post=${id}` : 'post-new.php';
      await page.goto(`${origin}/wp-admin/${path}`);
      await page.getByRole('textbox', { name: 'Add title' }).waitFor();
    },

    /** Begins an empty paragraph at the top of the post. */
    newLine: () => page.getByRole('textbox', { name: 'Add title' }).press('Enter'),

    async makeGame(starter) {
      await this.newLine();
      await page.keyboard.type('/flip');
      await page.getByRole('option', { name: 'Fliperama game' }).click();
      await button('Make a game').click();
      await builder.locator('.starter').getByText(starter, { exact: true }).click();
    },

    async editGame(nth) {
      await blocks.nth(nth).focus();
      // The toolbar hides from whoever is typing.
      await blocks.nth(nth).hover({ position: { x: 5, y: 5 } });
      await page.mouse.move(700, 500, { steps: 2 });
      await button('Edit game').click();
      await builder.locator('#step-title').waitFor();
    },

    async openFiles(files) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        this.builderButton('Open…').click(),
      ]);
      await chooser.setFiles(files);
    },

    async useGame() {
      await this.goTo('Finish');
      await this.builderButton('Use this game').click();
      await page.locator('.fliperama-builder').waitFor({ state: 'detached' });
    },

    /** The titles under My games. It then closes the builder. */
    async myGames() {
      await this.builderButton('My games').click();
      await builder.locator('.game').first().waitFor();
      const titles = await builder.locator('.game h3').allInnerTexts();
      await button('Close dialog').click();
      return titles.sort();
    },

    /** Publishes or updates the post, and gives its id. */
    async save() {
      const saver = page.locator('.edit-post-header .editor-post-publish-button__button');
      const isNew = (await saver.innerText()) === 'Publish';
      await saver.click();
      if (isNew) {
        const panel = page.locator('.editor-post-publish-panel');
        await panel.getByRole('button', { name: 'Publish', exact: true }).click();
        await button('Close panel').click();
      }
      await page.waitForFunction(() => {
        const post = window.wp.data.select('core/editor');
        return post.isCurrentPostPublished() && !post.isSavingPost() && !post.isEditedPostDirty();
      });
      return page.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
    },
  };
}

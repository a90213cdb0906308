// Uses builder.html as an author would.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { GAMES } from '../../scripts/lib/catalog.js';

/** A picture far larger than a card needs. */
export function photo(name, width = 1200, height = 900) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([200, 80, 40, 255]));
  return { name, mimeType: 'image/png', buffer: PNG.sync.write(png) };
}

/** Noise, which no format can pack. */
export function detailedPhoto(name, width = 320, height = 160) {
  const png = new PNG({ width, height });
  png.data = createHash('shake256', { outputLength: png.data.length }).update(name).digest();
  return { name, mimeType: 'image/png', buffer: PNG.sync.write(png, { colorType: 2 }) };
}

export const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

/** Opens the builder as a new visitor. `prepare` is a script that runs before the page's own. */
export async function openBuilder(site, { prepare, address, ...options } = {}) {
  const page = await site.newPage({
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
    ...options,
  });
  const requests = [];
  page.on('request', (request) => requests.push(request));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address ?? `${site.origin}/dist/cdn/builder.html`);

  await page.locator('#step-title').waitFor();
  return { ...authorAt(page), requests };
}

const WAYS = {
  'Copy the link': 'link',
  'Copy the embed code': 'link',
  'Copy the HTML': 'site',
  'Copy the pop-up': 'popup',
  'Download the game': 'file',
  'Download the package': 'scorm',
};

/** Uses the builder in a tab that has it open. */
export function authorAt(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const game = page.frameLocator('builder-preview iframe').locator(GAMES.join()).first();

  /** Opens one of the ways out, by its name in the source, unless it is open. */
  async function unfold(way) {
    const summary = page.locator(`summary:has(#${way}-title)`);
    if (!(await summary.evaluate((each) => each.parentElement.open))) await summary.click();
  }

  return {
    unfold,
    page,
    button,
    /** The game in the preview. */
    game,
    field: (label) => page.getByLabel(label, { exact: true }),
    choose: (name) => page.locator('.starter').getByText(name, { exact: true }).click(),
    goTo: (step) => page.locator('nav button', { hasText: step }).click(),
    sees: (text) => page.getByText(text).first().waitFor(),

    /** The words in the table, a row at a time, less the empty one at its end. */
    rows: () =>
      page
        .locator('[data-row]:has(> .icon-button)')
        .evaluateAll((rows) =>
          rows.map((row) =>
            [...row.querySelectorAll(':scope > .cell textarea')].map(({ value }) => value),
          ),
        ),

    /** The titles under My games, which this leads to. */
    async myGames() {
      await button('My games').click();
      await page.locator('.game').first().waitFor();
      return page.locator('.game h3').allInnerTexts();
    },

    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+V');
    },

    async copy(name) {
      await unfold(WAYS[name]);
      await button(name).click();
      await button(name).locator('..').getByText('Copied.').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },

    async upload(control, chosen) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control.click()]);
      await chooser.setFiles(chosen);
    },

    /** A driver can't drag from the desktop, so this sends the event that ends such a drag. */
    async drop(target, ...files) {
      const dataTransfer = await page.evaluateHandle(
        (all) => {
          const data = new DataTransfer();
          for (const { name, type, bytes } of all) {
            data.items.add(new File([new Uint8Array(bytes)], name, { type }));
          }
          return data;
        },
        files.map(({ name, mimeType, buffer }) => ({ name, type: mimeType, bytes: [...buffer] })),
      );
      await target.dispatchEvent('drop', { dataTransfer });
    },

    async download(name) {
      if (WAYS[name]) await unfold(WAYS[name]);
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await download.path());
    },
  };
}

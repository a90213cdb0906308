// Takes the same picture of a scene every time: no chance, no real clock, and known fonts.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { PNG } from 'pngjs';
import { showScene } from '../../support/in-page.js';
import { htmlPage, SCRIPT, useSite } from '../../support/page.js';
import { shrink } from './shrink.js';

const HEAD = `${SCRIPT}<style>body { margin: 0; font-family: 'Noto Sans' }</style>`;
const VISITOR = {
  viewport: { width: 360, height: 640 },
  locale: 'en-US',
  timezoneId: 'UTC',
  // What has once moved is drawn a fraction of a pixel off, and not always the same fraction.
  reducedMotion: 'reduce',
};
/** Drawing must depend neither on the processor nor on what was drawn before. */
const FLAGS = [
  '--disable-skia-runtime-opts',
  '--disable-partial-raster',
  '--font-render-hinting=none',
];
const START = new Date('2027-03-01T12:00:00Z');
/** Every picture is of this moment, when moves have been shown and no server has timed out. */
const MOMENT_MS = 12_000;
const STEP_MS = 500;

function removeChance() {
  crypto.getRandomValues = (array) => array.fill(0x7777_7777);
  Math.random = () => 0.5;
}

/** Gives a test file a function that photographs a scene at half size, under any added CSS. */
export function useCamera() {
  assert.ok(
    existsSync('/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf'),
    'The pictures need Debian’s fonts-noto-core and fonts-noto-color-emoji, as .ci/run installs.',
  );
  process.env.FONTCONFIG_FILE = resolve('test/pictures/lib/fonts.conf');
  const site = useSite({ flags: FLAGS });

  return async (tag, name, css = '') => {
    const page = await site.newPage(VISITOR);
    await page.addInitScript(removeChance);
    await page.clock.install({ time: START - 60_000 });
    await page.goto(
      site.publish('/scene.html', htmlPage('<main></main>', `${HEAD}<style>${css}</style>`)),
    );
    await page.clock.pauseAt(START);

    let isShown = false;
    const shown = showScene(page, tag, name).finally(() => (isShown = true));
    await page.locator(tag).waitFor();
    let elapsed = 0;
    for (; !isShown; elapsed += STEP_MS) {
      assert.ok(elapsed < 10 * MOMENT_MS, 'The scene never came to its end.');
      await page.clock.runFor(STEP_MS);
    }
    await shown;
    await page.clock.runFor(Math.max(MOMENT_MS - elapsed, 0));

    await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
    return shrink(PNG.sync.read(await page.screenshot({ animations: 'disabled' })), 2);
  };
}

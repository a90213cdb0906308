// The X server's own pointer and keys. Those of a browser's driver would go round the reader.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const xdotool = (...args) => promisify(execFile)('xdotool', args.map(String));

/** Takes the focus from the address bar, with a click near the page's top corner. */
export async function clickInPage(page) {
  const corner = await page.evaluate(() => [screenX, screenY + outerHeight - innerHeight]);
  await page.evaluate(() => addEventListener('click', () => (window.wasClicked = true)));
  await xdotool('mousemove', ...corner.map((edge) => edge + 50), 'click', 1);
  await page.waitForFunction(() => window.wasClicked);
}

/** Presses a key, named as X names it, or types the text in double quotes. */
export const sendKeys = (keys) =>
  keys.startsWith('"') ? xdotool('type', '--delay', 40, keys.slice(1, -1)) : xdotool('key', keys);

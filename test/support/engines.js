import { describe } from 'node:test';
import { SUPPORT } from './in-page.js';
import { useSite } from './page.js';

const wantsFirefox = process.env.ENGINES?.split(',').includes('firefox');

/** Describes whole-page tests in Chromium and, if `ENGINES` names it, in Firefox. */
export function inEachEngine(describeTests) {
  describe('in Chromium', () => describeTests(useSite(SUPPORT)));
  if (!wantsFirefox) return;
  const launch = async () => (await import('./firefox.js')).launchFirefox();
  describe('in Firefox', () => describeTests(useSite({ ...SUPPORT, launch })));
}

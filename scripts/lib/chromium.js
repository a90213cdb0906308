import { chromium } from 'playwright-core';
import { CHROME_FLAGS, requireChrome } from './browsers.js';

/** The installed Chromium, for whole-page tests, pictures and benchmarks. */
export const launchChromium = (flags = [], options = {}) =>
  chromium.launch({
    executablePath: requireChrome(),
    args: [...CHROME_FLAGS, ...flags],
    ...options,
  });

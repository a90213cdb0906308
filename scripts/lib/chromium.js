import { chromium } from 'playwright-core';
import { CHROME_FLAGS, headlessChrome, requireChrome } from './browsers.js';

/** Every new window would load two pages for an address bar that nobody sees. */
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI'];
/** Chromium heeds only its last `--disable-features`, so ours repeats Playwright's. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** The installed Chromium, for whole-page tests, pictures and benchmarks. */
export const launchChromium = (flags = [], options = {}) =>
  chromium.launch({
    executablePath: options.headless === false ? requireChrome() : headlessChrome(),
    args: [
      ...CHROME_FLAGS,
      `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...ADDRESS_BAR]}`,
      ...flags,
    ],
    ...options,
  });

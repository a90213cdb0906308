import { relative } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { CHROME_FLAGS, findOnPath, headlessChrome } from './scripts/lib/browsers.js';
import { bundleTests } from './scripts/lib/bundle-tests-plugin.js';
import { freePort } from './scripts/lib/static-server.js';
import { reportCounts } from './scripts/lib/test-counts.js';
import { WebKitLauncher } from './scripts/lib/webkit-launcher.js';

const LAUNCHERS = {
  chromium: () =>
    chromeLauncher({ launchOptions: { executablePath: headlessChrome(), args: CHROME_FLAGS } }),
  firefox: () =>
    Object.assign(
      chromeLauncher({
        launchOptions: { browser: 'firefox', executablePath: findOnPath('firefox', 'firefox-esr') },
      }),
      { name: 'Firefox' },
    ),
  webkit: () => new WebKitLauncher(),
};

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

const countReporter = {
  stop({ sessions }) {
    const tests = sessions.flatMap((session) => testsOf(session.testResults));
    reportCounts({
      passed: tests.filter((test) => test.passed).length,
      failed: tests.filter((test) => !test.passed && !test.skipped).length,
      failedFiles: sessions
        .filter(({ passed }) => !passed)
        .map(({ testFile }) => relative('.', testFile)),
    });
  },
};

const { GAME, RUNS, SEED } = process.env;
/** These two follow each file of the source. */
const needsModules = ['--watch', '--coverage'].some((flag) => process.argv.includes(flag));

// Painting is half of the work where there is no graphics card, and no test looks at the screen.
const testPage = (framework) => `<!doctype html>
  <html lang="en" style="opacity: ${needsModules ? 1 : 0}">
    <script>window.testSettings = ${JSON.stringify({ GAME, RUNS, SEED })};</script>
    <script type="module" src="${framework}"></script>
  </html>`;

export default {
  testRunnerHtml: testPage,
  files: 'test/elements/**/*.test.js',
  browsers: (process.env.ENGINES ?? 'chromium').split(',').map((name) => LAUNCHERS[name]()),
  // Only the page in front gets frames and keys.
  concurrency: 1,
  concurrentBrowsers: 1,
  hostname: '127.0.0.1',
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    needsModules
      ? esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })
      : bundleTests(),
  ],
  reporters: [defaultReporter({ reportTestProgress: !process.env.CI }), countReporter],
  // Refusals are tested through `game-error`; their console warnings would bury real faults.
  filterBrowserLogs: ({ args }) => !/^<[a-z-]+> /.test(args[0]),
  coverageConfig: { include: ['src/**'], reportDir: 'coverage/elements' },
  testFramework: {
    config: { timeout: 30_000 },
  },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};

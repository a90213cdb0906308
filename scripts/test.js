// Builds the package and runs its suites: `node scripts/test.js [suite…]`.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireChrome } from './lib/browsers.js';
import { run, runOrExit } from './lib/run.js';

/** Only there so that a hang becomes a failure. Node 20 applies it to a whole file. */
const TIMEOUT_MS = 15 * 60_000;

const nodeSuite = (folder, concurrency) => {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => join(folder, name));
  const reporter = '--test-reporter=./scripts/lib/node-reporter.js';
  return `node --import tsx --test --test-timeout=${TIMEOUT_MS} --test-concurrency=${concurrency} ${reporter} ${files.join(' ')}`;
};

const SUITES = {
  rules: () => nodeSuite('test/rules', 2),
  elements: () => 'web-test-runner',
  pages: () => nodeSuite('test/pages', 2),
  compatibility: () => nodeSuite('test/compatibility', 2),
  // These two are slow: they are run by `.ci/run`, or by name.
  sweeps: () => nodeSuite('test/sweeps', 2),
  release: () => nodeSuite('test/release', 1),
};
const DEFAULT_SUITES = ['rules', 'elements', 'pages'];

const names = process.argv.length > 2 ? process.argv.slice(2) : DEFAULT_SUITES;
const unknown = names.find((name) => !(name in SUITES));
if (unknown) {
  console.error(`There is no suite "${unknown}". Use ${Object.keys(SUITES).join(', ')}.`);
  process.exit(1);
}

process.env.CHROME_PATH = requireChrome();
runOrExit('node scripts/build.js');

const scratch = mkdtempSync(join(tmpdir(), 'fliperama-'));
const total = { passed: 0, failed: 0 };
for (const name of names) {
  console.log(`\n${name}`);
  const TEST_COUNTS = join(scratch, name);
  const succeeded = run(SUITES[name](), { TEST_COUNTS });
  const { passed, failed } = readCounts(TEST_COUNTS);
  total.passed += passed;
  // A suite that breaks outside any test, or runs none, still counts as a failure.
  total.failed += succeeded && passed > 0 ? failed : Math.max(failed, 1);
}
rmSync(scratch, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exit(total.failed ? 1 : 0);

function readCounts(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return { passed: 0, failed: 0 };
  }
}

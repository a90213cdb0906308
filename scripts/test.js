// Runs suites of tests: `npm test -- [suite…] [--watch] [--coverage]`. CONTRIBUTING.md lists them.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { requireChrome } from './lib/browsers.js';
import { run, runInBackground, runOrExit } from './lib/run.js';

/** Only there so that a hang becomes a failure. Node 20 applies it to a whole file. */
const TIMEOUT_MS = 15 * 60_000;

const {
  values: { watch, coverage },
  positionals,
} = parseArgs({
  allowPositionals: true,
  options: { watch: { type: 'boolean' }, coverage: { type: 'boolean' } },
});

function nodeTests(folders, concurrency) {
  const files = folders
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.test.js'));
  const mode = watch
    ? '--watch --test-reporter=dot'
    : '--test-reporter=./scripts/lib/node-reporter.js';
  return `node --import tsx --test --test-timeout=${TIMEOUT_MS} --test-concurrency=${concurrency} ${mode} ${files.join(' ')}`;
}

const COVER_RULES = 'c8 --include=src --reporter=text --reporter=html --reports-dir=coverage/rules';

const ON_A_DESKTOP = `xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' dbus-run-session --`;

const SUITES = {
  rules: {
    command: `${coverage ? COVER_RULES : ''} ${nodeTests(['test/rules', 'test/store', 'test/import', 'test/outputs', 'test/builder'], 2)}`,
  },
  tools: { command: nodeTests(['test/tools'], 2) },
  elements: {
    command: `web-test-runner ${watch ? '--watch' : ''} ${coverage ? '--coverage' : ''}`,
    needs: ['chrome'],
  },
  pages: { command: nodeTests(['test/pages'], 2), needs: ['chrome', 'build'] },
  compatibility: { command: nodeTests(['test/compatibility'], 2), needs: ['chrome', 'build'] },
  pictures: { command: nodeTests(['test/pictures'], 2), needs: ['chrome', 'build'] },
  'screen-reader': {
    command: `${ON_A_DESKTOP} ${nodeTests(['test/screen-reader'], 1)}`,
    needs: ['chrome', 'build'],
  },
  'old-browsers': { command: nodeTests(['test/old-browsers'], 1), needs: ['chrome', 'build'] },
  sweeps: { command: nodeTests(['test/sweeps'], 2), needs: ['chrome', 'build'] },
  release: { command: nodeTests(['test/release'], 1), needs: ['chrome', 'build'] },
};
/** The others are slow: they are run by `.ci/run`, or by name. */
const DEFAULT_SUITES = ['rules', 'elements'];
/** The element tests use one browser at a time, which leaves a core free for these. */
const BESIDE_ELEMENTS = ['rules', 'tools', 'old-browsers', 'release'];

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const names = positionals.length > 0 ? positionals : DEFAULT_SUITES;
const unknown = names.find((name) => !(name in SUITES));
if (unknown) refuse(`There is no suite "${unknown}". Use ${Object.keys(SUITES).join(', ')}.`);
const needs = names.flatMap((name) => SUITES[name].needs ?? []);
if (watch && (names.length > 1 || needs.includes('build'))) {
  refuse('--watch takes one suite that runs the source, such as rules or elements.');
}

if (needs.includes('chrome')) process.env.CHROME_PATH = requireChrome();
if (needs.includes('build')) runOrExit('node scripts/build.js');

const scratch = mkdtempSync(join(tmpdir(), 'fliperama-'));
const total = { passed: 0, failed: 0 };
const beside = names.includes('elements')
  ? names.filter((name) => BESIDE_ELEMENTS.includes(name))
  : [];
const together = beside.length > 0 ? ['elements', ...beside] : [];
if (together.length > 0) await runElementsBeside(beside);
names.filter((name) => !together.includes(name)).forEach(runSuite);
rmSync(scratch, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;

function runSuite(name) {
  console.log(`\n${name}`);
  count(name, run(SUITES[name].command, { TEST_COUNTS: join(scratch, name) }));
}

async function runElementsBeside(others) {
  const log = join(scratch, 'elements.log');
  const TEST_COUNTS = join(scratch, 'elements');
  const running = runInBackground(SUITES.elements.command, { TEST_COUNTS, CI: 'true' }, log);
  others.forEach(runSuite);
  console.log('\nelements');
  count('elements', await running);
  console.log(readFileSync(log, 'utf8'));
}

function count(name, succeeded) {
  const { passed, failed } = readCounts(join(scratch, name));
  total.passed += passed;
  // A suite that breaks outside any test, or runs none, still counts as a failure.
  total.failed += succeeded && passed > 0 ? failed : Math.max(failed, 1);
}

function readCounts(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return { passed: 0, failed: 0 };
  }
}

// Runs suites of tests: `npm test -- [suite… | all] [options]`. CONTRIBUTING.md lists both.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { requireChrome } from './lib/browsers.js';
import { GAMES } from './lib/catalog.js';
import { run } from './lib/run.js';
import { commandOf, runJob } from './test/job.js';
import { runPool } from './test/pool.js';
import { lastFailedJobs, printProgress, report } from './test/report.js';
import { SUITES } from './test/suites.js';

/** The others are slow: they are run by `.ci/run`, or by name. */
const DEFAULT_SUITES = ['rules', 'elements'];
const BUILD = { suite: 'build', name: 'build', command: 'node scripts/build.js', mayBeEmpty: true };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: 'string' },
    failed: { type: 'boolean' },
    'no-build': { type: 'boolean' },
    // A browser's tests often wait for a frame or a pause, so two more jobs keep the cores busy.
    workers: { type: 'string', default: `${availableParallelism() + 2}` },
    watch: { type: 'boolean' },
    coverage: { type: 'boolean' },
  },
});

function refuse(message) {
  console.error(message);
  process.exit(1);
}

function chooseJobs() {
  const known = Object.keys(SUITES);
  const unknown = positionals.find((name) => name !== 'all' && !known.includes(name));
  if (unknown) refuse(`There is no suite "${unknown}". Use all, ${known.join(', ')}.`);
  if (options.game && !GAMES.includes(options.game)) {
    refuse(`There is no game "${options.game}". Use ${GAMES.join(', ')}.`);
  }
  if (options.failed) return lastFailedJobs();
  const names = positionals.length > 0 ? positionals : DEFAULT_SUITES;
  return known
    .filter((suite) => names.includes(suite) || names.includes('all'))
    .flatMap((suite) => SUITES[suite].jobs(options).map((job) => ({ ...job, suite })));
}

const needs = (what) => (job) => SUITES[job.suite].needs.includes(what);
const workers = Number(options.workers);
if (!(workers >= 1)) refuse('--workers takes a number, 1 or more.');
const jobs = chooseJobs();
if (jobs.length === 0) refuse(options.failed ? 'Nothing failed last time.' : 'There is no test.');
if (jobs.some(needs('chrome'))) process.env.CHROME_PATH = requireChrome();

if (options.watch) {
  if (jobs.length > 1 || jobs.some(needs('build'))) {
    refuse('--watch takes one suite that runs the source: rules or elements.');
  }
  process.exit(run(commandOf(jobs[0])) ? 0 : 1);
}

const results = [];

async function perform(job) {
  const result = { job, ...(await runJob(job)) };
  // Most of what follows would only fail for the same reason.
  if (job === BUILD && result.failed)
    refuse(`${result.output}\nThe build failed.\n\n0 passed, 1 failed`);
  results.push(result);
  printProgress(result);
  if (options.coverage && !result.failed) console.log(result.output);
}

const builds = !options['no-build'] && jobs.some(needs('build'));
const queue = jobs.map((job) => ({
  ...job,
  after: builds && needs('build')(job) ? BUILD : undefined,
  isUrgent: SUITES[job.suite].isTimed,
}));
await runPool(builds ? [BUILD, ...queue] : queue, workers, perform);
process.exitCode = report(results) ? 0 : 1;

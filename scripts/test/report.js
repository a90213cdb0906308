import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const FAILED_JOBS = 'test-results/failed.json';
const FAILURES = 'test-results/failures.log';
/** Of each failed job, the closing report shows no more lines than this. */
const MOST_LINES = 60;

const sum = (results, key) => results.reduce((total, result) => total + result[key], 0);
const counts = (results) => `${sum(results, 'passed')} passed, ${sum(results, 'failed')} failed`;
const duration = (seconds) => new Date(seconds * 1000).toISOString().slice(14, 19);

export function printProgress(result) {
  const { job, failed, seconds } = result;
  console.log(`${failed ? '✖' : '✓'} ${duration(seconds)} ${job.name}`);
}

function shorten(text) {
  const lines = text.split('\n');
  if (lines.length <= MOST_LINES) return text;
  return [...lines.slice(0, MOST_LINES), `… The rest is in ${FAILURES}.`].join('\n');
}

/** Prints the failures, each suite's time and the counts, and gives whether all went well. */
export function report(results) {
  const failures = results.filter(({ failed }) => failed > 0);
  const accounts = failures.map(({ job, output }) => `\n✖ FAILED: ${job.name}\n${output}`);
  const jobs = failures.map(({ job, failedFiles }) => ({ ...job, files: failedFiles }));
  mkdirSync(dirname(FAILURES), { recursive: true });
  writeFileSync(FAILURES, accounts.join('\n'));
  writeFileSync(FAILED_JOBS, JSON.stringify(jobs));
  for (const account of accounts) console.log(shorten(account));

  console.log('\nThe time of each suite’s jobs, which ran side by side:');
  for (const suite of new Set(results.map(({ job }) => job.suite))) {
    const own = results.filter(({ job }) => job.suite === suite);
    console.log(`  ${duration(sum(own, 'seconds'))} ${suite}`);
  }
  console.log(`The run took ${duration(process.uptime())}.`);
  if (failures.length > 0) {
    console.log('\n`npm test -- --failed` runs these again:');
    for (const { name } of jobs) console.log(`  ${name}`);
  }
  console.log(`\n${counts(results)}`);
  return failures.length === 0 && sum(results, 'passed') > 0;
}

export const lastFailedJobs = () =>
  existsSync(FAILED_JOBS) ? JSON.parse(readFileSync(FAILED_JOBS, 'utf8')) : [];

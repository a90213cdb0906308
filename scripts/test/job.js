import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runQuietly } from '../lib/run.js';

const NO_TESTS = { passed: 0, failed: 0 };

export const commandOf = ({ command, files = [] }) => [command, ...files].join(' ');

/** Gives a job's counts, the files to run again, all that it printed, and how long it took. */
export async function runJob(job) {
  const scratch = mkdtempSync(join(tmpdir(), 'fliperama-job-'));
  const [log, TEST_COUNTS] = ['log', 'counts'].map((name) => join(scratch, name));
  const start = performance.now();
  const succeeded = await runQuietly(commandOf(job), {
    env: { ...job.env, TEST_COUNTS },
    log,
    isUrgent: job.isUrgent,
  });
  const counts = existsSync(TEST_COUNTS) ? JSON.parse(readFileSync(TEST_COUNTS, 'utf8')) : NO_TESTS;
  const output = readFileSync(log, 'utf8').trim();
  rmSync(scratch, { recursive: true });

  const passed = job.isOneTest ? Number(succeeded) : counts.passed;
  // A job that breaks outside any test, or runs none, still counts as a failure.
  const isSound = succeeded && (passed > 0 || job.mayBeEmpty);
  return {
    passed,
    failed: Math.max(counts.failed, isSound ? 0 : 1),
    failedFiles: counts.failedFiles?.length ? counts.failedFiles : job.files,
    output,
    seconds: (performance.now() - start) / 1000,
  };
}

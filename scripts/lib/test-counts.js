import { writeFileSync } from 'node:fs';

/** Hands a job's counts to `scripts/test.js`, when that is what started it. */
export function reportCounts(counts) {
  if (process.env.TEST_COUNTS) writeFileSync(process.env.TEST_COUNTS, JSON.stringify(counts));
}

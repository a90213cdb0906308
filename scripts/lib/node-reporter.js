import { relative } from 'node:path';
import { inspect } from 'node:util';
import { reportCounts } from './test-counts.js';

/** A reporter for `node --test` that prints failures alone, and counts tests but not their groups. */
export default async function* report(events) {
  const counts = { passed: 0, failed: 0 };
  for await (const { type, data } of events) {
    if (type === 'test:stderr' || type === 'test:stdout') yield data.message;
    if (type === 'test:pass' && data.details.type !== 'suite' && !data.skip) counts.passed++;
    if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed') {
      counts.failed++;
      const { error } = data.details;
      yield `✖ ${relative('.', data.file ?? '')}: ${data.name}\n${inspect(error.cause ?? error)}\n\n`;
    }
  }
  reportCounts(counts);
  yield `${counts.passed} tests passed and ${counts.failed} failed\n`;
}

// Events, their order and `state` at every moment are as in the first release, but for additions.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from '../support/page.js';
import { readFixture } from './lib/fixtures.js';
import { runTrace, TRACE_FOLDERS, TRACE_GROUPS } from './lib/run-trace.js';
import { toLines, withoutAdditions } from './lib/trace-format.js';

const site = useSite({ folders: TRACE_FOLDERS });

function assertSameLines(lines, stored) {
  const print = (some) => some.map((line) => `  ${JSON.stringify(line)}`).join('\n');
  for (let index = 0; index < Math.max(lines.length, stored.length); index++) {
    const story = [
      ['After', stored.slice(Math.max(index - 4, 0), index)],
      ['the release went on', stored.slice(index, index + 3)],
      ['but this version', lines.slice(index, index + 3)],
    ];
    const message = story.map(([words, some]) => `${words}\n${print(some)}`).join('\n');
    assert.deepEqual(lines[index], stored[index], message);
  }
}

for (const group of TRACE_GROUPS) {
  describe(group, () => {
    for (const [name, stored] of Object.entries(readFixture(`traces/${group}`))) {
      it(`${group}: ${name}`, async () => {
        const entries = await runTrace(await site.open(''), group, name);
        assertSameLines(toLines(withoutAdditions(entries, stored)), stored);
      });
    }
  });
}

import { readFileSync } from 'node:fs';

/** What `scripts/record-release.js` took from the first release. */
export const FIXTURES = 'test/fixtures/release-1';

export const readFixture = (name) => JSON.parse(readFileSync(`${FIXTURES}/${name}.json`, 'utf8'));

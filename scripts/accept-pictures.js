// Stores new pictures for the scenes that have changed: all of them, or those named, as in
// `npm run pictures:accept -- color-guess fortune-slots/Won`.
import { spawnSync } from 'node:child_process';
import { GAMES } from './lib/catalog.js';
import { scenesOf } from '../test/support/in-page.js';

const known = [...GAMES];
for (const tag of GAMES) known.push(...(await scenesOf(tag)).map(([name]) => `${tag}/${name}`));

const names = process.argv.slice(2);
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no game or scene "${unknown}". Name one as in ${known.at(-1)}.`);
  process.exit(1);
}

const patterns = names.map((name) => `--test-name-pattern=^${name}[/ ]`);
const { status } = spawnSync(
  process.execPath,
  ['--import=tsx', '--test', '--test-reporter=dot', ...patterns, 'test/pictures/scenes.test.js'],
  { stdio: 'inherit', env: { ...process.env, ACCEPT_PICTURES: 'yes' } },
);
process.exit(status);

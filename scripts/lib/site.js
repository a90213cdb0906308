import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** An address that is neither whole nor within its page. */
const RELATIVE_ADDRESS = /(?<= (?:href|src)=")(?![a-z]+:|#)[^"]+/g;

/** Writes the home page, the examples and `dist/cdn` into a folder. Every address is relative. */
export function copyPages(folder) {
  for (const each of ['examples', 'dist/cdn'])
    cpSync(each, join(folder, each), { recursive: true });
  const home = readFileSync('examples/index.html', 'utf8').replace(RELATIVE_ADDRESS, (address) =>
    posix.join('examples', address),
  );
  writeFileSync(join(folder, 'index.html'), home);
  // Without it, GitHub Pages leaves out Storybook's files that begin with an underscore.
  writeFileSync(join(folder, '.nojekyll'), '');
}

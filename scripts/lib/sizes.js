import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';

const CDN = 'dist/cdn';

export const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 }).length;

/** A file of dist/cdn, and all that it imports. */
function withImports(file) {
  const imports = readFileSync(`${CDN}/${file}`, 'utf8').matchAll(/(?:from|import)"(\.\/[^"]+)"/g);
  return [file, ...[...imports].flatMap(([, each]) => withImports(posix.join(file, '..', each)))];
}

export const totalSize = (files) =>
  [...new Set(files)].reduce((total, file) => total + gzipped(`${CDN}/${file}`), 0);

/** The gzipped bytes that a page with one game in English downloads through the autoloader. */
export const gameSize = (tag) => totalSize(['autoload.js', ...withImports(`${tag}.js`)]);

/** The same for a page with several games. */
export const sharedSize = (tags) =>
  totalSize(['autoload.js', ...tags.flatMap((tag) => withImports(`together/${tag}.js`))]);

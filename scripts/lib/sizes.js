import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { runInNewContext } from 'node:vm';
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
export const gameSize = (...names) =>
  totalSize(['autoload.js', ...names.flatMap((name) => withImports(`${name}.js`))]);

/** The same for a page with several games. */
export const sharedSize = (tags) =>
  totalSize(['autoload.js', ...tags.flatMap((tag) => withImports(`together/${tag}.js`))]);

/** The scripts and licences in a game's offline file, in English. */
export function offlineSize(tag) {
  const files = runInNewContext(readFileSync(`${CDN}/outputs/files.js`, 'utf8'));
  const paths = [...files[`games/${tag}`].split(' '), 'outputs/offline.js', 'LICENSES'];
  return Buffer.byteLength(paths.map((path) => files[path]).join(''));
}

const NOT_PACKED = /\.(zip|map)$|^docs.images/;

function bytesIn(path) {
  if (NOT_PACKED.test(path)) return 0;
  const stats = statSync(path);
  if (stats.isFile()) return stats.size;
  return readdirSync(path).reduce((total, name) => total + bytesIn(join(path, name)), 0);
}

/** What `npm pack` calls the unpacked size. npm 10 can't be asked, as it would build `dist` again. */
export function packageSize() {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  return ['package.json', 'README.md', 'LICENSE', ...files]
    .filter((path) => !path.startsWith('!'))
    .reduce((total, path) => total + bytesIn(path), 0);
}

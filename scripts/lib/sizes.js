import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const CDN = 'dist/cdn';

export const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 }).length;

/** A file of dist/cdn, and all that it imports. */
export function withImports(file) {
  const imports = readFileSync(`${CDN}/${file}`, 'utf8').matchAll(/(?:from|import)"\.\/([^"]+)"/g);
  return [...new Set([file, ...[...imports].flatMap(([, each]) => withImports(each))])];
}

export const totalSize = (files) =>
  files.reduce((total, file) => total + gzipped(`${CDN}/${file}`), 0);

/** The gzipped bytes that a page with one game in English downloads through the autoloader. */
export const gameSize = (tag) => totalSize(['autoload.js', ...withImports(`${tag}.js`)]);

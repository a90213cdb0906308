// The zips that people download, in which the same build always gives the same bytes.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';

/** A zip keeps local time, so this date is the same in every time zone. */
const MODIFIED = new Date(2020, 0, 1);
/** What only a programmer asks `dist/cdn` for. Neither the builder nor its outputs load these. */
const FOR_PROGRAMMERS = /\.map$|^(classes\.js|import\.js|import\/(?!jschardet)|integrity\.json)/;

/** The bytes of a folder's files, by their paths there with `prefix` before them. */
export function filesIn(folder, prefix, isWanted = () => true) {
  const paths = readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => isWanted(path) && statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

/** The builder and the games, from `dist/cdn`. */
export const cdnFiles = (prefix, isWanted = () => true) =>
  filesIn('dist/cdn', prefix, (path) => !FOR_PROGRAMMERS.test(path) && isWanted(path));

/** @param files The bytes of each file, by its path in the zip. */
export function writeZip(path, files) {
  const sorted = Object.keys(files)
    .sort()
    .map((name) => [name, files[name]]);
  writeFileSync(path, zipSync(Object.fromEntries(sorted), { level: 9, mtime: MODIFIED }));
}

/** Unpacked, it is one page to open and one folder. */
export const writeBuilderZip = (path = 'dist/fliperama-builder.zip') =>
  writeZip(path, {
    'Fliperama.html': readFileSync('src/builder/start.html'),
    'files/LICENSE.txt': readFileSync('LICENSE'),
    ...cdnFiles('files/'),
  });

/** What the plugin's two pages load, besides the games. */
const FOR_WORDPRESS = /^(embed\.(js|css)|builder\/|import\/|locales\/|themes\/|LICENSE)/;
/** Those pages are of the site's own origin and show any author's data, so they run only its files. */
const POLICY =
  "script-src 'self'; connect-src 'self'; base-uri 'self'; object-src 'none'; form-action 'none'";

/** Browsers keep a site's scripts for months, so each version has them in a folder of its own. */
export function writeWordPressZip(path = 'dist/fliperama-wordpress.zip') {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = `fliperama/games/${version}/`;
  const head = `<base href="${version}/" /><meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
  const pages = filesIn('dist/cdn', 'fliperama/games/', (name) => /^\w+\.html$/.test(name));
  writeZip(path, {
    ...replaceIn(filesIn('wordpress', 'fliperama/'), '{{version}}', version),
    ...replaceIn(pages, '<title>', `${head}<title>`),
    ...cdnFiles(folder, (name) => FOR_WORDPRESS.test(name)),
    // They stand in for the games that are each whole, which are four times the size.
    ...filesIn('dist/cdn/together', folder, (name) => name.endsWith('.js')),
    'fliperama/LICENSE.txt': readFileSync('LICENSE'),
  });
}

const replaceIn = (files, text, replacement) =>
  Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [
      name,
      Buffer.from(`${bytes}`.replaceAll(text, replacement)),
    ]),
  );

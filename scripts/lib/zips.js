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

/** All that the plugin's embed and its builder load. */
const FOR_WORDPRESS = /^(embed\.|fliperama\.js|builder|locales\/|themes\/|LICENSE)/;
/** Those pages are of the site's own origin and show any author's data, so they run only their own files. */
const POLICY =
  "script-src 'self'; object-src 'none'; base-uri 'none'; connect-src 'self'; form-action 'none'";

export function writeWordPressZip(path = 'dist/fliperama-wordpress.zip') {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const plugin = filesIn('wordpress', 'fliperama/');
  for (const [name, bytes] of Object.entries(plugin)) {
    plugin[name] = Buffer.from(`${bytes}`.replaceAll('{{version}}', version));
  }
  const games = cdnFiles('fliperama/games/', (name) => FOR_WORDPRESS.test(name));
  for (const name of Object.keys(games).filter((each) => each.endsWith('.html'))) {
    const page = `${games[name]}`
      .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`)
      // Hosts let browsers keep scripts for months, past an update of the plugin.
      .replace(/\.(js|css)"/g, `.$1?ver=${version}"`);
    games[name] = Buffer.from(page);
  }
  writeZip(path, { ...plugin, ...games, 'fliperama/LICENSE.txt': readFileSync('LICENSE') });
}

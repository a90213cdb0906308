// The site's files, which `npm start` serves and `npm run build:site` writes. Every address is
// relative, so it works from any path.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { manualPages } from './manual.js';

/** The folders that the site has as they are. */
export const FOLDERS = ['examples', 'dist/cdn', 'docs/images'];
export const ZIPS = ['dist/fliperama-builder.zip', 'dist/fliperama-wordpress.zip'];

/** An address that is neither whole nor within its page. */
const RELATIVE_ADDRESS = /(?<= (?:href|src)=")(?![a-z]+:|#)[^"]+/g;

const homePage = () =>
  readFileSync('examples/index.html', 'utf8').replace(RELATIVE_ADDRESS, (address) =>
    posix.join('examples', address),
  );

/** Adds Storybook to the masthead, whose links are a page's first `nav`. */
function withStorybook(page, path) {
  const address = posix.relative(posix.dirname(path), 'storybook/index.html');
  return page.replace('</nav>', `<a href="${address}">Storybook</a></nav>`);
}

/** A function that gives the text of each file that isn't a copy, by its path. */
export function sitePages({ hasStorybook }) {
  const pages = Object.entries({ 'index.html': homePage, ...manualPages() });
  return new Map(
    pages.map(([path, page]) => [path, hasStorybook ? () => withStorybook(page(), path) : page]),
  );
}

/** Writes all of the site but Storybook into a folder. */
export function writeSite(folder, { hasStorybook = false } = {}) {
  for (const each of [...FOLDERS, ...ZIPS]) cpSync(each, join(folder, each), { recursive: true });
  for (const [path, page] of sitePages({ hasStorybook })) writeFileSync(join(folder, path), page());
  // Without it, GitHub Pages leaves out Storybook's files that begin with an underscore.
  writeFileSync(join(folder, '.nojekyll'), '');
}

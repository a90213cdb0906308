// One script with a game and its language, and nothing of the other games.
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { localeFile } from '../../entries/catalog/locale-file.js';
import type { GameSetup } from '../game-setup.js';
import { readFile, type Files } from './files.js';

export const SCRIPT_HEADING = '/*! Fliperama';

const tagsOf = ({ game }: GameSetup, hasPopup: boolean): string[] =>
  hasPopup ? [game, 'fl-popup'] : [game];

/** Its pieces stay in a block of their own, so that a page may have any number of such scripts. */
export function gameScript(setup: GameSetup, files: Files, hasPopup = false): string {
  const tags = tagsOf(setup, hasPopup);
  const pieces = new Set(tags.flatMap((tag) => readFile(files, `games/${tag}`).split(' ')));
  const paths = [localeFile(setup.lang) ?? [], ...pieces].flat();
  return `${SCRIPT_HEADING}: ${tags.join(', ')}. It comes under these licences.

${readFile(files, 'LICENSES')}*/
{
const pieces = {};
${paths.map((path) => readFile(files, path)).join('\n')}
}
`;
}

/** Games whose scripts have the same name can share one upload. */
export function scriptNameOf(setup: GameSetup, hasPopup: boolean): string {
  const language = /([\w-]+)\.js$/.exec(localeFile(setup.lang) ?? '')?.[1] ?? 'en';
  return `fliperama-${setup.game}-${language}${hasPopup ? '-popup' : ''}.js`;
}

/**
 * A script that unpacks and runs another, at about half its size. It is one line with no `<`, `>`,
 * `&` or `[`, as site editors rewrite those.
 */
export function packScript(script: string): string {
  const packed = btoa(strFromU8(gzipSync(strToU8(script), { mtime: 0 }), true));
  return [
    '/* The game itself and its licences, gzipped. */',
    `new Response(new Response(Uint8Array.from(atob('${packed}'),`,
    'function (letter) { return letter.charCodeAt(0); }))',
    ".body.pipeThrough(new DecompressionStream('gzip'))).text().then(function (text) {",
    "document.head.append(Object.assign(document.createElement('script'), { text })); });",
  ].join(' ');
}

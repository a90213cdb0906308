import { themeFile } from '../dress-page.js';
import type { GameSetup } from '../game-setup.js';
import { COLOR_SCHEMES } from '../look.js';
import { writePageData } from '../page-data.js';
import { readFile, type Files } from './files.js';
import { gameScript } from './game-script.js';
import { escapeText, startTag } from './markup.js';
import { titleOf } from './title.js';

/** In a script, these can only be inside a string or a pattern, where `\x3C` means the same. */
const TAG_IN_SCRIPT = /<(?=\/?script|!--)/gi;

/**
 * A whole page with a game, and with every file that the game needs written into it.
 * @param player The file whose script shows the game.
 */
export function gamePage(setup: GameSetup, files: Files, player: string): string {
  const { lang, look } = setup;
  const theme = themeFile(look);
  const scripts = [gameScript(setup, files), readFile(files, player)].map(
    (script) => `<script>${script.replace(TAG_IN_SCRIPT, '\\x3C')}</script>`,
  );
  return `<!doctype html>
${startTag('html', { lang })}
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(titleOf(setup))}</title>
<link rel="icon" href="data:,">
<style>
:root { color-scheme: ${COLOR_SCHEMES[look.scheme ?? 'light']}; }
body { margin: 0; font-family: system-ui, sans-serif; }
main > * { height: max(100vh, 280px); height: max(100dvh, 280px); }
@supports not (color: color-mix(in srgb, red, red)) {
  main:empty::before { content: 'This game needs a newer browser.'; }
}
${theme ? readFile(files, `outputs/${theme}`) : ''}</style>
</head>
<body>
<main></main>
${writePageData(setup)}
${scripts.join('\n')}
</body>
</html>
`;
}

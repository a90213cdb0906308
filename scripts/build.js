import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';
import { rollup } from 'rollup';
import { integrityHashes } from './lib/integrity.js';
import { withLibraries, withoutDatePatches } from './lib/libraries.js';
import { createManifest } from './lib/manifest.js';
import { runOrExit } from './lib/run.js';
import { designTokens } from './lib/tokens.js';
import { writeBuilderZip, writeWordPressZip } from './lib/zips.js';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

rmSync('dist', { recursive: true, force: true });
runOrExit('npm run --silent build:cdn');
writeFileSync('dist/cdn/integrity.json', json(integrityHashes('dist/cdn')));
writeBuilderZip();
writeWordPressZip();

runOrExit('npm run --silent typecheck -- --project tsconfig.build.json');
// Only the types of `fliperama/import` come from `tsc`: its scripts would need the libraries.
for (const file of readdirSync('dist', { recursive: true })) {
  if (/^import\b.*\.js$/.test(file)) rmSync(`dist/${file}`);
}

// The package installs only Lit, so ts-fsrs goes into the one file that imports it.
const file = 'dist/games/flash-cards/schedule/fsrs.js';
const bundle = await rollup({ input: file, plugins: [withLibraries(), withoutDatePatches()] });
await bundle.write({ file });

writeFileSync('dist/tokens.json', json(designTokens()));

const manifest = await createManifest();
writeFileSync('dist/custom-elements.json', JSON.stringify(manifest));

const EDITOR_DATA = {
  'dist/vscode.html-custom-data.json': getVsCodeHtmlCustomData,
  'dist/vscode.css-custom-data.json': getVsCodeCssCustomData,
  'dist/web-types.json': getWebTypesData,
};
for (const [file, generate] of Object.entries(EDITOR_DATA)) {
  // The generators print a default even for a token that has none.
  const data = generate(manifest, { hideLogs: true }).replaceAll(' _(default: undefined)_', '');
  writeFileSync(file, JSON.stringify(JSON.parse(data)));
}

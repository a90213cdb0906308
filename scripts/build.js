import { rmSync, writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';
import { integrityHashes } from './lib/integrity.js';
import { createManifest } from './lib/manifest.js';
import { buildNpmEntries } from './lib/npm-entries.js';
import { runInBackground, runOrExit } from './lib/run.js';
import { designTokens } from './lib/tokens.js';
import { writeBuilderZip, writeWordPressZip } from './lib/zips.js';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

rmSync('dist', { recursive: true, force: true });
runOrExit('node scripts/generate.js');
// Rollup keeps one core busy, so all that doesn't need `dist/cdn` is made beside it.
const bundling = runInBackground('npm run --silent bundle');

await buildNpmEntries();
writeFileSync('dist/tokens.json', json(designTokens()));

const manifest = await createManifest();
writeFileSync('dist/custom-elements.json', JSON.stringify(manifest));

/** The generators list a token or a part once for each element that has it. */
const withoutRepeats = (key, list) =>
  ['properties', 'pseudoElements', 'pseudo-elements'].includes(key)
    ? [...new Map(list.map((each) => [JSON.stringify(each), each])).values()]
    : list;

const EDITOR_DATA = {
  'dist/vscode.html-custom-data.json': getVsCodeHtmlCustomData,
  'dist/vscode.css-custom-data.json': getVsCodeCssCustomData,
  'dist/web-types.json': getWebTypesData,
};
for (const [file, generate] of Object.entries(EDITOR_DATA)) {
  // The generators print a default even for a token that has none.
  const data = generate(manifest, { hideLogs: true }).replaceAll(' _(default: undefined)_', '');
  writeFileSync(file, JSON.stringify(JSON.parse(data), withoutRepeats));
}

if (!(await bundling)) process.exit(1);
writeFileSync('dist/cdn/integrity.json', json(integrityHashes('dist/cdn')));
writeBuilderZip();
writeWordPressZip();

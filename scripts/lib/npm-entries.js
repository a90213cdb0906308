// What the package holds outside dist/cdn: a module for each file of `src` that an entry needs.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { rollup } from 'rollup';
import { withLibraries, withoutDatePatches } from './libraries.js';
import { runOrExit } from './run.js';

const TSC = 'node node_modules/typescript-native/bin/tsc';

const compiled = (ending) =>
  readdirSync('dist', { recursive: true })
    .filter((file) => !file.startsWith('cdn') && file.endsWith(ending))
    .map((file) => join('dist', file));

/** `tsc` declares every module, but most are in no public type. */
function removeUnusedTypes() {
  const entries = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports)
    .flatMap(({ types }) => types ?? [])
    .join(' ');
  const listed = execSync(`${TSC} --ignoreConfig --listFilesOnly --module nodenext ${entries}`);
  const used = new Set(`${listed}`.split(/\r?\n/).map((file) => resolve(file)));
  for (const file of compiled('.d.ts')) if (!used.has(resolve(file))) rmSync(file);
}

export async function buildNpmEntries() {
  runOrExit(`${TSC} --project tsconfig.build.json`);
  removeUnusedTypes();
  // Only the types of `fliperama/import` come from `tsc`: its scripts would need the libraries.
  for (const file of compiled('.js')) if (/^dist.import\b/.test(file)) rmSync(file);

  // The package installs only Lit, so ts-fsrs goes into the one file that imports it.
  for (const file of compiled('fsrs.js')) {
    const bundle = await rollup({ input: file, plugins: [withLibraries(), withoutDatePatches()] });
    await bundle.write({ file });
  }

  // Printed again, the scripts lose their comments, which the types have too.
  buildSync({
    entryPoints: compiled('.js'),
    outdir: 'dist',
    allowOverwrite: true,
    tsconfigRaw: {},
    charset: 'utf8',
  });
}

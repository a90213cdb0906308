// Rollup plugins for a bundle that holds libraries other than Lit.
import { readdirSync, readFileSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { buildSync } from 'esbuild';
import MagicString from 'magic-string';

/** For one word in the text of Papa Parse's worker, publint would take its chunk for CommonJS. */
const rewordPapaParse = {
  name: 'reword-papa-parse',
  transform: (code, id) =>
    id.includes('papaparse')
      ? { code: code.replace('; global.IS_PAPA_WORKER=', '; self.IS_PAPA_WORKER='), map: null }
      : null,
};

/** Takes each library's build for browsers, which needs nothing of Node's, and runs there too. */
export const withLibraries = () => [
  rewordPapaParse,
  nodeResolve({ browser: true, extensions: ['.ts', '.js'], ignoreSideEffectsForRoot: true }),
  commonjs({ include: /node_modules/ }),
];

const DETECTOR = "globalThis[Symbol.for('fliperama.jschardet')]";

/**
 * Keeps jschardet, which is four fifths of the importer, in one file for both of its builds. That
 * file hands it over in a global, so it runs as a module and as one of the builder's classic scripts.
 * @param path The way to it from the readers' files.
 */
export const sharedDetector = (path, { writeAs } = {}) => ({
  name: 'shared-detector',
  resolveId: (source) => (source === path ? { id: path, external: true } : null),
  load: (id) =>
    /node_modules[\\/]jschardet[\\/]/.test(id)
      ? `import '${path}'; export const chardet = ${DETECTOR};`
      : null,
  generateBundle() {
    if (!writeAs) return;
    const contents = `import { chardet } from 'jschardet';
      ${DETECTOR} = chardet;
      globalThis.defineFliperamaImport?.([], () => {});`;
    const [{ text }] = buildSync({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      minify: true,
      target: 'es2022',
      write: false,
    }).outputFiles;
    this.emitFile({ type: 'asset', fileName: writeAs, source: text });
  },
});

const PACKAGE_FOLDER = /^[^\0]*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** Adds a file with the licence of each library that has code in the bundle. */
export function libraryLicenses(fileName) {
  return {
    name: 'library-licenses',
    generateBundle(_options, bundle) {
      const folders = Object.values(bundle)
        .flatMap(({ moduleIds = [] }) => moduleIds)
        .map((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/')))
        .filter(Boolean)
        .map(([folder, name]) => [name, folder]);
      const licenses = [...new Map(folders)].sort().map(([name, folder]) => {
        const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
        return `${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
      });
      this.emitFile({ type: 'asset', fileName, source: licenses.join('\n---\n\n') });
    },
  };
}

/** ts-fsrs adds methods to every `Date`, which it doesn't use and a guest in a page mustn't leave. */
export const withoutDatePatches = () => ({
  name: 'without-date-patches',
  transform(code, id) {
    if (!id.includes('ts-fsrs')) return null;
    const edited = new MagicString(code).replaceAll(/^Date\.prototype\.[^]*?^};/gm, '');
    return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
  },
});

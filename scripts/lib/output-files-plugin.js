import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LICENSES = {
  Fliperama: 'LICENSE',
  Lit: 'node_modules/lit/LICENSE',
  'fflate, in a SCORM package': 'node_modules/fflate/LICENSE',
};
/** The selector by which a linked theme reaches every game on its page. */
const WHOLE_PAGE = ':root:not([data-fl-theme]),';

const readText = (path) => readFileSync(path, 'utf8').replace(/\/\/# sourceMappingURL=\S+\s*$/, '');

/** Adds to `outputs/` what the builder's outputs need of the files that are already in `folder`. */
export function outputFiles(folder) {
  const read = (path) => readText(join(folder, path));
  const within = (name) => readdirSync(join(folder, name)).map((file) => `${name}/${file}`);

  function write(name, text) {
    const path = join(folder, 'outputs', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** Pasted HTML links one of these, so that its theme leaves the page's other games alone. */
  function writeScopedThemes() {
    for (const path of within('themes')) write(path, read(path).replace(WHOLE_PAGE, ''));
  }

  /** The text of all that a download may take with it, as a script: a page on disk can't fetch. */
  function writeFiles() {
    const paths = ['fliperama.js', 'outputs/offline.js', 'outputs/scorm.js']
      .concat(within('locales'), within('themes'))
      .filter((path) => !path.endsWith('.map'));
    const files = Object.fromEntries(paths.map((path) => [path, read(path)]));
    files.LICENSES = Object.entries(LICENSES)
      .map(([name, path]) => `${name}\n\n${readText(path).trim()}\n`)
      .join('\n');
    write('files.js', `globalThis.fliperamaFiles = ${JSON.stringify(files)};\n`);
  }

  return {
    name: 'output-files',
    writeBundle() {
      writeScopedThemes();
      writeFiles();
    },
  };
}

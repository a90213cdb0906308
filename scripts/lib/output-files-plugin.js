import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const LICENSES = {
  Fliperama: 'LICENSE',
  Lit: 'node_modules/lit/LICENSE',
  'fflate, in a SCORM package': 'node_modules/fflate/LICENSE',
};

/**
 * Writes `outputs/files.js`, with the text of each file that the builder's downloads may take with
 * them. It is a script because a page that is opened from `file://` can't fetch.
 */
export function outputFiles(folder) {
  const read = (path) => readFileSync(path, 'utf8').replace(/\/\/# sourceMappingURL=\S+\s*$/, '');
  const within = (name) => readdirSync(`${folder}/${name}`).map((file) => `${name}/${file}`);
  const licenses = Object.entries(LICENSES)
    .map(([name, path]) => `${name}\n\n${read(path).trim()}\n`)
    .join('\n');
  return {
    name: 'output-files',
    writeBundle() {
      const paths = ['fliperama.js', 'outputs/offline.js', 'outputs/scorm.js']
        .concat(within('locales'), within('themes'))
        .filter((path) => !path.endsWith('.map'));
      const files = Object.fromEntries(paths.map((path) => [path, read(`${folder}/${path}`)]));
      const json = JSON.stringify({ ...files, LICENSES: licenses });
      writeFileSync(`${folder}/outputs/files.js`, `globalThis.fliperamaFiles = ${json};\n`);
    },
  };
}

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/**
 * Writes `outputs/files.js`, with the text of each file that the builder's downloads may take with
 * them. It is a script because a page that is opened from `file://` can't fetch.
 */
export function outputFiles(folder) {
  const read = (path) => readFileSync(path, 'utf8').replace(/\/\/# sourceMappingURL=\S+\s*$/, '');
  const within = (name) => readdirSync(`${folder}/${name}`).map((file) => `${name}/${file}`);
  return {
    name: 'output-files',
    writeBundle() {
      const paths = ['fliperama.js', 'LICENSE-lit.txt', 'outputs/offline.js', 'outputs/scorm.js']
        .concat(within('locales'), within('themes'))
        .filter((path) => !path.endsWith('.map'));
      const files = Object.fromEntries(paths.map((path) => [path, read(`${folder}/${path}`)]));
      const json = JSON.stringify({ ...files, LICENSE: read('LICENSE') });
      writeFileSync(`${folder}/outputs/files.js`, `globalThis.fliperamaFiles = ${json};\n`);
    },
  };
}

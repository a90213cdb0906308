import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LICENSES = {
  Fliperama: 'LICENSE',
  Lit: 'node_modules/lit/LICENSE',
  'ts-fsrs, in the flash cards': 'node_modules/ts-fsrs/LICENSE',
  'naughty-words, in the word search': 'src/entries/cdn/static/LICENSE-naughty-words.txt',
  'fflate, in a SCORM package': 'node_modules/fflate/LICENSE',
};
/** The selector by which a linked theme reaches every game on its page. */
const WHOLE_PAGE = ':root:not([data-fl-theme]),';

const readText = (path) => readFileSync(path, 'utf8').replace(/\/\/# sourceMappingURL=\S+\s*$/, '');

/** A CommonJS chunk as a statement of `gameScript`. Those that it requires must have run before it. */
const asScript = ({ fileName, code }) =>
  `((exports, require) => {${code}})(pieces['./${fileName}'] = {}, (name) => pieces[name]);`;

/**
 * Takes a build's chunks into `pieces`, in place of writing them. `games/<tag>` there lists the
 * pieces of that game and of any that it offers, in the order in which they must run.
 */
export function gameScripts(pieces) {
  const pathOf = ({ fileName }) => `pieces/${fileName}`;
  return {
    name: 'game-scripts',
    generateBundle(_options, bundle) {
      const inOrder = (file) => [...bundle[file].imports.flatMap(inOrder), bundle[file]];
      for (const chunk of Object.values(bundle)) {
        pieces[pathOf(chunk)] = asScript(chunk);
        if (!chunk.isEntry) continue;
        const needed = new Set(inOrder(chunk.fileName));
        for (const { dynamicImports } of needed) {
          for (const each of dynamicImports.flatMap(inOrder)) needed.add(each);
        }
        pieces[`games/${chunk.name}`] = [...needed].map(pathOf).join(' ');
      }
      for (const file of Object.keys(bundle)) delete bundle[file];
    },
  };
}

/** Adds to `outputs/` what the builder's outputs need: the games' pieces, and files in `folder`. */
export function outputFiles(folder, pieces) {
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
    const players = ['outputs/offline.js', 'outputs/scorm.js'];
    const paths = players
      .concat(within('locales'), within('outputs/themes'))
      .filter((path) => !path.endsWith('.map'));
    const files = Object.fromEntries(paths.map((path) => [path, read(path)]));
    files.LICENSES = Object.entries(LICENSES)
      .map(([name, path]) => `${name}\n\n${readText(path).trim()}\n`)
      .join('\n');
    write('files.js', `globalThis.fliperamaFiles = ${JSON.stringify({ ...files, ...pieces })};\n`);
    // No page links to these.
    for (const path of players) rmSync(join(folder, path));
  }

  return {
    name: 'output-files',
    writeBundle() {
      writeScopedThemes();
      writeFiles();
    },
  };
}

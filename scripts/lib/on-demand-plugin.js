import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import MagicString from 'magic-string';
import { BLOCKS, CATALOG, offersGames } from './catalog.js';

const STUDY_GAMES = resolve('src/games/study-games.ts');
const SUFFIX = '.on-demand.ts';
const PREFIX = '\0on-demand:';
const IMPORT = /^import \* as \w+ from '([^']+)\.js';$/m;
const CALL = /onDemand\(\s*'([\w-]+)',\s*\w+,?\s*\)/;
const GAME_IMPORT = /import\('\.\/([\w-]+)\/element\.js'\)/g;

/**
 * A first screen may wait for the second file of each of these pairs. What the two share stays in
 * it, as a third file would cost a round trip.
 */
const BUILDS_ON = {
  tables: 'children',
  'face-extras': 'children',
  'hand-in': 'sign-up',
  refusal: 'own-colors',
  courts: 'deck',
};

/** Every `x.on-demand.ts`, with the module that it stands for and the name of that one's file. */
const MARKERS = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => {
    const id = resolve('src', file);
    const code = readFileSync(id, 'utf8');
    const [module, name] = [IMPORT.exec(code)?.[1], CALL.exec(code)?.[1]];
    if (!module || !name) throw new Error(`${file} must call onDemand on a namespace import.`);
    return { id, name, module: resolve(dirname(id), `${module}.ts`) };
  });

/** The markers that stand for a file on demand, given its module's id. For any other, none. */
export const markersOf = (id) =>
  MARKERS.filter(({ name }) => PREFIX + name === id).map((marker) => marker.id);

/**
 * Moves each module that is marked with `onDemand` to a file of its own, which the game fetches.
 * So is a game that another offers, which builds on that one's file and not on a second core.
 *
 * @param loneTag The game, in a build that has only one. What it has in common with other games
 * imports from its file, and so gets its tag before the name.
 * @param files Is filled with the name of each module's file.
 */
export function splitOnDemand(loneTag, files = new Map()) {
  const fetchedImport = `import { fetched } from ${JSON.stringify(resolve('src/loading/fetched.ts'))};`;
  // What such a file shares with its game then stays in the game's own file.
  const implicitlyLoadedAfterOneOf = offersGames(loneTag)
    ? [resolve(`src/entries/define/${loneTag}.ts`)]
    : undefined;
  const games = CATALOG.filter(({ tag }) => !loneTag || tag === loneTag);
  // A building block draws at once, and has no game to tell of a file that didn't come.
  const isAlwaysNeeded = (name) =>
    BLOCKS.includes(loneTag) || (loneTag && games[0].preload?.[name] === '*');
  const hasFile = (name) =>
    name === 'children' || (games.some(({ preload }) => preload?.[name]) && !isAlwaysNeeded(name));
  const fetching = (file) => `fetched(new URL('${file}', import.meta.url).href)`;
  const result = (edited) => ({
    code: edited.toString(),
    map: edited.generateMap({ hires: 'boundary' }),
  });
  return {
    name: 'split-on-demand',
    resolveId: (source) => (source.startsWith(PREFIX) ? source : null),

    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const code = MARKERS.filter(({ name }) => PREFIX + name === id).map(
        ({ module }) => `export * from ${JSON.stringify(module)};`,
      );
      return code.join('');
    },

    transform(code, id) {
      if (id === STUDY_GAMES) {
        const edited = new MagicString(code).replace(GAME_IMPORT, (_import, tag) => {
          if (!loneTag) return `${fetching(`${tag}.js`)}.load()`;
          const fileName = `${loneTag}.${tag}.js`;
          const element = resolve(`src/games/${tag}/element.ts`);
          this.emitFile({
            type: 'chunk',
            id: element,
            fileName,
            preserveSignature: 'allow-extension',
            implicitlyLoadedAfterOneOf,
          });
          return `${fetching(fileName)}.load()`;
        });
        return result(edited.prepend(fetchedImport));
      }
      const { name } = MARKERS.find((marker) => marker.id === id) ?? {};
      if (!name || isAlwaysNeeded(name)) return null;
      if (!files.has(name)) {
        const isShared = loneTag && !id.startsWith(resolve('src/games', loneTag));
        const fileName = isShared ? `${loneTag}.${name}.js` : `${name}.js`;
        files.set(name, fileName);
        this.emitFile({
          type: 'chunk',
          id: PREFIX + name,
          fileName,
          // A file may then lend what it shares with another, which would otherwise be a third.
          preserveSignature: 'allow-extension',
          implicitlyLoadedAfterOneOf: hasFile(BUILDS_ON[name])
            ? [MARKERS.find((marker) => marker.name === BUILDS_ON[name]).module]
            : implicitlyLoadedAfterOneOf,
        });
      }
      return result(
        new MagicString(code)
          .replace(IMPORT, fetchedImport)
          .replace(CALL, fetching(files.get(name))),
      );
    },
  };
}

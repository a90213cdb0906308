import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import MagicString from 'magic-string';

const SUFFIX = '.on-demand.ts';
const PREFIX = '\0on-demand:';
const IMPORT = /^import \* as \w+ from '([^']+)\.js';$/m;
const CALL = /onDemand\(\s*'([\w-]+)',\s*\w+,?\s*\)/;

/** Every `x.on-demand.ts`, with the module that it stands for and the name of that one's file. */
const findMarkers = () =>
  readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => {
      const id = resolve('src', file);
      const code = readFileSync(id, 'utf8');
      const [module, name] = [IMPORT.exec(code)?.[1], CALL.exec(code)?.[1]];
      if (!module || !name) throw new Error(`${file} must call onDemand on a namespace import.`);
      return { id, name, module: resolve(dirname(id), `${module}.ts`) };
    });

/**
 * Moves each module that is marked with `onDemand` to a file of its own, which the game fetches.
 *
 * @param loneTag The game, in a build that has only one. What it has in common with other games
 * imports from its file, and so gets its tag before the name.
 */
export function splitOnDemand(loneTag) {
  const markers = findMarkers();
  const files = new Map();
  return {
    name: 'split-on-demand',
    resolveId: (source) => (source.startsWith(PREFIX) ? source : null),

    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const code = markers
        .filter(({ name }) => PREFIX + name === id)
        .map(({ module }) => `export * from ${JSON.stringify(module)};`);
      return code.join('');
    },

    transform(code, id) {
      const { name } = markers.find((marker) => marker.id === id) ?? {};
      if (!name) return null;
      if (!files.has(name)) {
        const isShared = !id.startsWith(resolve('src/games'));
        const fileName = loneTag && isShared ? `${loneTag}.${name}.js` : `${name}.js`;
        files.set(name, fileName);
        this.emitFile({ type: 'chunk', id: PREFIX + name, fileName, preserveSignature: 'strict' });
      }
      const fetched = JSON.stringify(resolve('src/loading/fetched.ts'));
      const edited = new MagicString(code)
        .replace(IMPORT, `import { fetched } from ${fetched};`)
        .replace(CALL, `fetched(new URL('${files.get(name)}', import.meta.url).href)`);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}

// What the package ships: the games in src/games, and what the source tree holds beside them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { buildSync } from 'esbuild';

const namesIn = (folder, pattern) =>
  readdirSync(folder)
    .filter((file) => pattern.test(file))
    .map((file) => parse(file).name)
    .sort();

/** `game-end` as `GameEnd`. */
export const pascalCase = (name) =>
  name.replace(/(?:^|[-.])(\w)/g, (_match, letter) => letter.toUpperCase());

/** The events that an element's JSDoc lists. The compiler holds them to the game's types. */
const eventsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/@fires (?:\{.*?\} )?([\w-]+)/g)].map(([, type]) => type);

export const SHARED_EVENTS = eventsIn('src/element/game-element.ts');

/** The value of an expression that `require`s TypeScript files of `src`. */
export function evaluate(expression) {
  const [{ text }] = buildSync({
    stdin: { contents: `module.exports = ${expression}`, resolveDir: 'src' },
    bundle: true,
    write: false,
    platform: 'node',
    format: 'iife',
    globalName: 'value',
  }).outputFiles;
  return new Function(`${text}; return value;`)();
}

/** Each `src/games/<tag>/meta.ts`, by its tag. */
function readMetas() {
  const tags = readdirSync('src/games').filter((tag) => existsSync(`src/games/${tag}/meta.ts`));
  return evaluate(`{${tags.map((tag) => `'${tag}': require('./games/${tag}/meta.ts').meta`)}}`);
}

export const CATALOG = Object.entries(readMetas())
  .map(([tag, meta]) => ({
    ...meta,
    tag,
    name: meta.exportName,
    className: pascalCase(tag),
    ownEvents: eventsIn(`src/games/${tag}/element.ts`).filter(
      (type) => !SHARED_EVENTS.includes(type),
    ),
  }))
  .sort((one, other) => one.order - other.order);

export const GAMES_OF_PAIRS = CATALOG.filter(({ content }) => content?.kind === 'pairs');
export const offersGames = (tag) => CATALOG.some((game) => game.tag === tag && game.offersGames);
export const GAMES = CATALOG.map(({ tag }) => tag);
export const BLOCKS = namesIn('src/entries/define', /^fl-.*\.ts$/);
export const TAGS = [...GAMES, ...BLOCKS].sort();
export const EVENTS = [
  ...new Set([...SHARED_EVENTS, ...CATALOG.flatMap((game) => game.ownEvents)]),
];
export const LANGUAGES = namesIn('src/locales', /^[a-z]{2}(-[A-Z]{2})?$/);
export const TOKENS = evaluate(`require('./design/tokens.ts').TOKENS`);
export const THEMES = namesIn('src/design/themes', /\.css$/);

/** The files of a section's texts in each language's folder: its own, then any `<section>.<part>`. */
export const textFilesOf = (section) =>
  namesIn('src/locales/en', new RegExp(`^${section}(\\.[\\w-]+)?\\.ts$`));

// What the package ships: the games of games.config.js, and what the source tree holds beside them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import games from '../../games.config.js';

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

export const CATALOG = games.map((game) => {
  const element = `src/games/${game.tag}/element.ts`;
  if (!existsSync(element)) {
    throw new Error(`games.config.js lists <${game.tag}>, but there is no ${element}.`);
  }
  return {
    ...game,
    className: pascalCase(game.tag),
    ownEvents: eventsIn(element).filter((type) => !SHARED_EVENTS.includes(type)),
  };
});

export const GAMES = CATALOG.map(({ tag }) => tag);
export const BLOCKS = namesIn('src/entries/define', /^fl-.*\.ts$/);
export const TAGS = [...GAMES, ...BLOCKS].sort();
export const EVENTS = [
  ...new Set([...SHARED_EVENTS, ...CATALOG.flatMap((game) => game.ownEvents)]),
];
export const LANGUAGES = namesIn('src/locales', /^[a-z]{2}(-[A-Z]{2})?$/);
export const THEMES = namesIn('src/design/themes', /\.css$/);

/** The files of a section's texts in each language's folder: its own, then any `<section>.<part>`. */
export const textFilesOf = (section) =>
  namesIn('src/locales/en', new RegExp(`^${section}(\\.[\\w-]+)?\\.ts$`));

// The files that compilers and bundlers need spelt out, each as the catalogue would have it.
import { existsSync, readFileSync } from 'node:fs';
import {
  BLOCKS,
  CATALOG,
  EVENTS,
  GAMES,
  LANGUAGES,
  pascalCase,
  TAGS,
  textFilesOf,
  THEMES,
} from './catalog.js';

export const MARK = '// Generated from games.config.js by `npm run generate`. Do not edit.';

const lines = (list, write) => list.map(write).join('\n');
const forGames = (write) => lines(CATALOG, write);
const lowerFirst = (name) => name[0].toLowerCase() + name.slice(1);
const camelCase = (name) => lowerFirst(pascalCase(name));

const defineEntry = ({ tag, className }) => `
  import { defineGame } from '../../element/define-game.js';
  import { ${className} } from '../../games/${tag}/element.js';

  export { ${className} };

  defineGame('${tag}', ${className});

  declare global {
    interface HTMLElementTagNameMap {
      '${tag}': ${className};
    }
  }`;

const rules = () => `
  ${forGames(({ tag, name }) => `import { ${lowerFirst(name)}Rules } from '../../games/${tag}/rules.js';`)}

  export const BUILT_IN = [${CATALOG.map(({ name }) => `${lowerFirst(name)}Rules`)}];`;

function courses() {
  const tags = GAMES.filter((tag) => existsSync(`src/games/${tag}/course.ts`));
  return `
    import type { Course } from '../../engine/course.js';
    ${lines(tags, (tag) => `import { course as ${camelCase(tag)} } from '../../games/${tag}/course.js';`)}

    export const COURSES: Partial<Record<string, Course>> = {
      ${lines(tags, (tag) => `'${tag}': ${camelCase(tag)},`)}
    };`;
}

const types = () => `
  ${forGames(
    ({
      tag,
      name,
      className,
    }) => `import type { ${className} } from '../../games/${tag}/element.js';
      import type { ${name}Types } from '../../games/${tag}/rules.js';`,
  )}

  export interface Games {
    ${forGames(({ tag, name, className }) => `'${tag}': { element: ${className}; types: ${name}Types };`)}
  }`;

const names = () => `
  export const GAMES: readonly string[] = ${JSON.stringify(GAMES)};

  export const EVENTS: readonly string[] = ${JSON.stringify(EVENTS)};

  export const LANGUAGES: readonly string[] = ${JSON.stringify(LANGUAGES)};

  export const THEMES: readonly string[] = ${JSON.stringify(THEMES)};`;

// Next.js allows no `export *` in a client entry, so the whole entry is generated.
const reactEntry = () => `
  import * as elements from '../catalog/classes.js';
  import { wrap } from './react-wrapper.js';

  export type { GameProps } from './react-wrapper.js';

  // Marked pure, so that a bundler leaves out the games that an app doesn't use.
  ${forGames(({ tag, className, ownEvents }) => {
    const events = ownEvents.map((type) => `on${pascalCase(type)}: '${type}'`);
    return `export const ${className} = /* @__PURE__ */ wrap('${tag}', elements.${className}, {${events}});`;
  })}`;

function localeEntry(code) {
  const sections = ['shared', ...GAMES, ...BLOCKS]
    .map((section) => ({ section, files: textFilesOf(section) }))
    .filter(({ files }) => files.length > 0);
  const merged = (files) =>
    files.length > 1 ? `{${files.map((file) => `...${camelCase(file)}`)}}` : camelCase(files[0]);
  const isOriginal = code === 'en';
  return `
    import { registerLocale } from '../language/locale-registry.js';
    ${lines(
      sections.flatMap(({ files }) => files),
      (file) => `import { texts as ${camelCase(file)} } from './${code}/${file}.js';`,
    )}
    ${isOriginal ? '' : "import type { WholeLocale } from './locale.js';"}

    const locale${isOriginal ? '' : ': WholeLocale'} = {
      ${lines(sections, ({ section, files }) => `'${section}': ${merged(files)},`)}
    };

    registerLocale('${code}', locale);

    export default locale;`;
}

const testGames = () => `
  ${forGames(({ tag }) => `import { player as ${camelCase(tag)} } from './players/${tag}.js';`)}

  export const PLAYERS = {
    ${forGames(({ tag }) => `'${tag}': ${camelCase(tag)},`)}
  };

  /** What the names of each game's exports begin with. */
  export const NAMES = {
    ${forGames(({ tag, name }) => `'${tag}': '${name}',`)}
  };`;

/** Only the exports of tags and languages are generated; the rest of the file is kept. */
function packageJson() {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const entry = (name, path) => [
    `./${name}`,
    { types: `./dist/${path}.d.ts`, default: `./dist/${path}.js` },
  ];
  const kept = Object.entries(manifest.exports).filter(
    ([, target]) => !/^\.\/dist\/(entries\/define|locales)\//.test(target.default),
  );
  manifest.exports = Object.fromEntries([
    ...kept,
    ...TAGS.map((tag) => entry(tag, `entries/define/${tag}`)),
    ...LANGUAGES.map((code) => entry(`locales/${code}`, `locales/${code}`)),
  ]);
  return JSON.stringify(manifest, null, 2);
}

/** A game with no moves or delays to add needs no store of its own. */
const exportAll = (file) =>
  forGames(({ tag }) =>
    existsSync(`src/games/${tag}/${file}.ts`)
      ? `export * from '../../games/${tag}/${file}.js';`
      : '',
  );

/** Each file's text, still to be formatted, by its path. */
export function generatedFiles() {
  const modules = [
    ...CATALOG.map((game) => [`src/entries/define/${game.tag}.ts`, defineEntry(game)]),
    ['src/entries/define/games.ts', forGames(({ tag }) => `import './${tag}.js';`)],
    ['src/entries/catalog/classes.ts', exportAll('index')],
    ['src/entries/catalog/rules.ts', exportAll('rules')],
    ['src/entries/catalog/stores.ts', exportAll('store')],
    ['src/entries/catalog/built-in.ts', rules()],
    ['src/entries/catalog/courses.ts', courses()],
    ['src/entries/catalog/types.ts', types()],
    ['src/entries/catalog/names.ts', names()],
    ...LANGUAGES.map((code) => [`src/locales/${code}.ts`, localeEntry(code)]),
    ['test/support/games.js', testGames()],
    ['test/support/game-events.js', `export const GAME_EVENTS = ${JSON.stringify(EVENTS)};`],
  ];
  return new Map([
    ...modules.map(([path, code]) => [path, `${MARK}\n${code.trim()}`]),
    ['src/entries/frameworks/react.ts', `'use client';\n\n${MARK}\n${reactEntry().trim()}`],
    ['package.json', packageJson()],
  ]);
}

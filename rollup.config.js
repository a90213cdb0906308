// Builds dist/cdn. The npm entries, which leave Lit external, come from `tsc`.
import { relative } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { builderStyles } from './scripts/lib/builder-styles-plugin.js';
import { builderTranslations } from './scripts/lib/builder-translations.js';
import { BLOCKS, CATALOG, GAMES, LANGUAGES, TAGS } from './scripts/lib/catalog.js';
import { chunksFor } from './scripts/lib/chunks.js';
import {
  libraryLicenses,
  sharedDetector,
  withLibraries,
  withoutDatePatches,
} from './scripts/lib/libraries.js';
import { splitOnDemand } from './scripts/lib/on-demand-plugin.js';
import { gameScripts, outputFiles } from './scripts/lib/output-files-plugin.js';
import {
  asciiOnly,
  copy,
  groupAlike,
  listImports,
  minify,
  minifyTemplates,
  onlyOptions,
  ownModules,
  remembered,
  runOnly,
  stylesFirst,
  stylesheet,
  typescript,
  withoutHelp,
  withoutLanguage,
  withoutStaticBlocks,
} from './scripts/lib/rollup-plugins.js';

const OUT = 'dist/cdn';
/** One file, which also has the games that another loads on demand. */
const WHOLE = { inlineDynamicImports: true };

const compile = [
  ownModules(),
  remembered(withoutHelp()),
  remembered(typescript()),
  remembered(withoutDatePatches()),
  remembered(withoutStaticBlocks()),
  remembered(minifyTemplates()),
  nodeResolve({ extensions: ['.ts', '.js'], ignoreSideEffectsForRoot: true }),
];
/** A classic script is read in whatever encoding its page has, so it keeps to ASCII. */
const minifyClassic = [asciiOnly(), minify({ asciiOnly: true })];

const constants = (values) =>
  Object.entries(values)
    .map(([name, value]) => `const ${name} = ${JSON.stringify(value)};`)
    .join('');

const entriesOf = (tags) =>
  Object.fromEntries(tags.map((tag) => [tag, `src/entries/define/${tag}.ts`]));

const toFetch = LANGUAGES.filter((code) => code !== 'en');

const everything = {
  input: 'src/entries/cdn/fliperama.ts',
  output: { file: `${OUT}/fliperama.js`, format: 'iife', name: 'Fliperama', ...WHOLE },
  plugins: [
    ...compile,
    groupAlike(
      ['engine', 'locales', 'design', 'features', 'content', 'promotions', 'games'],
      [/locales\/(en|pt-BR)\//, /styles\.ts$/, /\/art\/|-art\./, /\/(rules|engine)[/.]/],
    ),
    minifyClassic,
    copy({
      'src/entries/cdn/static': '.',
      'src/design/themes': 'themes',
      'node_modules/lit/LICENSE': 'LICENSE-lit.txt',
      'node_modules/ts-fsrs/LICENSE': 'LICENSE-ts-fsrs.txt',
    }),
    stylesheet('src/entries/cdn/reserve.css', {
      ':--game': `:is(${GAMES.join(', ')})`,
      ':--before-each-waiting-game': GAMES.map((tag) => `${tag}:not(:defined)::before`).join(', '),
    }),
  ],
};

// `fliperama/classes` with Lit inside, for pages that have an import map and no bundler.
const classes = {
  input: 'src/classes.ts',
  output: { file: `${OUT}/classes.js`, ...WHOLE },
  plugins: [...compile, minify()],
};

/** Each format's reader is a file of its own, which is fetched when such a file is given. */
const READERS = { chunkFileNames: 'import/[name]-[hash:6].js' };

// `fliperama/import`, for npm as well: its libraries are inside, so the package installs only Lit.
const deckReader = {
  input: 'src/import.ts',
  output: { dir: OUT, ...READERS },
  plugins: [
    sharedDetector('./jschardet.js', { writeAs: 'import/jschardet.js' }),
    ...withLibraries(),
    ...compile,
    minify(),
    libraryLicenses('LICENSE-import.txt'),
  ],
};

/** For each tag, the files that it fetches when it is alone, by their modules' names. */
const filesOnDemand = Object.fromEntries(TAGS.map((tag) => [tag, new Map()]));

/** The autoloader's files for some tags, which have what they share in files of its own. */
const onDemand = (tags, dir, ...plugins) => ({
  input: entriesOf(tags),
  preserveEntrySignatures: 'allow-extension',
  // Art and styles that nothing uses can then be left out.
  treeshake: { manualPureFunctions: ['css', 'html', 'svg'] },
  output: {
    dir,
    manualChunks: chunksFor(tags),
    chunkFileNames: 'shared-[name]-[hash:6].js',
    generatedCode: 'es2015',
  },
  plugins: [
    tags.length === 1 ? splitOnDemand(tags[0], filesOnDemand[tags[0]]) : splitOnDemand(),
    withoutLanguage('pt-BR'),
    ...compile,
    minify({ compileEagerly: true }),
    ...plugins,
  ],
});

// One file is the least that a page with one game can download; with several, sharing is.
const alone = TAGS.map((tag) => onDemand([tag], OUT, stylesFirst()));
const sharedImports = {};
const together = onDemand(GAMES, `${OUT}/together`, listImports(sharedImports));

/** The selector that a tag, or something in it, matches when a shared module is sure to be needed. */
const SHARED_PRELOAD = {
  children: ':scope>:not([slot])',
  saving: '[persist]',
  coupons: '[persist]',
  tables: ':scope>:is(table,ul,ol,dl):not([slot])',
  speech: '[speak]',
  sound: '[sound]',
  'hand-in': '[hand-in]',
  fullscreen: '[fullscreen]',
};

const forAutoloader = ({ tag, preload = {} }) => ({
  imports: sharedImports[tag].concat(
    Object.keys(preload).flatMap((name) => (preload[name] === '*' ? `${name}.js` : [])),
  ),
  preload: Object.entries({ ...preload, ...SHARED_PRELOAD })
    .filter(([name]) => filesOnDemand[tag].has(name))
    .map(([name, selector]) => [filesOnDemand[tag].get(name).replace(`${tag}.`, '*'), selector]),
});

// It is built after the files that it lists.
const autoloader = {
  input: 'src/entries/cdn/autoload.ts',
  output: {
    file: `${OUT}/autoload.js`,
    intro: () =>
      constants({
        GAMES: Object.fromEntries(CATALOG.map((game) => [game.tag, forAutoloader(game)])),
        BLOCKS,
      }),
  },
  plugins: [...compile, minify()],
};

const embed = {
  input: 'src/entries/cdn/embed.ts',
  output: {
    file: `${OUT}/embed.js`,
    format: 'iife',
  },
  plugins: [...compile, minifyClassic],
};

// Each works both as a classic script and as a module.
const locales = toFetch.map((code) => ({
  input: `run:src/locales/${code}.ts`,
  output: { file: `${OUT}/locales/${code}.js`, format: 'iife' },
  plugins: [runOnly(), ...compile, minifyClassic],
}));

// The games in pieces, of which each of the builder's outputs takes those that it needs.
const pieces = {};
const gamesInPieces = {
  input: entriesOf([...GAMES, 'fl-popup']),
  output: {
    dir: `${OUT}/outputs`,
    format: 'cjs',
    dynamicImportInCjs: false,
    generatedCode: 'es2015',
  },
  plugins: [...compile, minifyClassic, gameScripts(pieces)],
};

// The scripts of the builder's offline file and SCORM package. The last also gathers all that those
// two take with them, so it is built after the games and their languages.
const outputs = ['offline', 'scorm'].map((name) => ({
  input: `src/entries/cdn/${name}.ts`,
  output: { file: `${OUT}/outputs/${name}.js`, format: 'iife' },
  plugins: [...compile, minifyClassic, name === 'scorm' && outputFiles(OUT, pieces)],
}));

// Classic scripts, so that builder.html also opens from a disk. Its settings show the options' help.
const builder = {
  input: 'src/builder/main.ts',
  output: { file: `${OUT}/builder/builder.js`, format: 'iife', ...WHOLE },
  // What only the games' classes used, such as their styles, is then left out.
  treeshake: { moduleSideEffects: (id) => /(builder|define)[\\/]/.test(relative('src', id)) },
  plugins: [
    ...withLibraries(),
    ...compile.filter(({ name }) => name !== 'without-help'),
    onlyOptions(),
    minify(),
    libraryLicenses('LICENSE.txt'),
    builderStyles('builder.css'),
    builderTranslations(),
  ],
};
// AMD is the form in which classic scripts load each other. `deck-reader.ts` has the `define`.
const builderImport = {
  input: 'src/import.ts',
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: `${OUT}/builder`,
    format: 'amd',
    amd: { define: 'defineFliperamaImport', forceJsExtensionForImports: true },
    ...READERS,
  },
  plugins: [sharedDetector('../../import/jschardet.js'), ...withLibraries(), ...compile, minify()],
};

export default [
  everything,
  classes,
  deckReader,
  ...alone,
  together,
  autoloader,
  embed,
  ...locales,
  gamesInPieces,
  ...outputs,
  builder,
  builderImport,
].map((bundle) => ({
  ...bundle,
  // Rollup would keep each bundle's syntax trees, for a next build that never comes.
  cache: false,
  // The maps are for profiling in a checkout: they would weigh more than all the scripts.
  output: { ...bundle.output, sourcemap: Boolean(process.env.SOURCE_MAPS) },
}));

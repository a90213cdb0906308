// Builds dist/cdn. The npm entries, which leave Lit external, come from `tsc`.
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { GAMES, LANGUAGES, TAGS, THEMES } from './scripts/lib/catalog.js';
import { chunksFor } from './scripts/lib/chunks.js';
import {
  asciiOnly,
  copyFolders,
  lazyTwins,
  listFiles,
  minifyTemplates,
  remembered,
  runOnly,
  typescript,
  withoutLanguage,
} from './scripts/lib/rollup-plugins.js';

const OUT = 'dist/cdn';

const compile = [
  remembered(typescript()),
  remembered(minifyTemplates()),
  nodeResolve({ extensions: ['.ts', '.js'], ignoreSideEffectsForRoot: true }),
];
const minifier = (format) =>
  terser({ ecma: 2022, format: { comments: false, ...format }, maxWorkers: 1 });
const minify = minifier();
/** A classic script is read in whatever encoding its page has, so it keeps to ASCII. */
const minifyClassic = [asciiOnly(), minifier({ ascii_only: true })];

const constants = (values) =>
  Object.entries(values)
    .map(([name, value]) => `const ${name} = ${JSON.stringify(value)};`)
    .join('');

const toFetch = LANGUAGES.filter((code) => code !== 'en');
const files = {};

const everything = {
  input: 'src/cdn/fliperama.ts',
  output: { file: `${OUT}/fliperama.js`, format: 'iife', name: 'Fliperama', sourcemap: true },
  plugins: [
    ...compile,
    minifyClassic,
    copyFolders({ 'src/cdn/static': '.', 'src/design/themes': 'themes' }),
  ],
};

// `fliperama/classes` with Lit inside, for pages that have an import map and no bundler.
const classes = {
  input: 'src/classes.ts',
  output: { file: `${OUT}/classes.js`, sourcemap: true },
  plugins: [...compile, minify],
};

const onDemand = [lazyTwins(), withoutLanguage('pt-BR'), ...compile, minify, listFiles(files)];

const games = {
  input: {
    ...Object.fromEntries(GAMES.map((tag) => [tag, `src/define/${tag}.ts`])),
    'blackjack-extras': 'src/games/blackjack-table/extras.ts',
  },
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: OUT,
    manualChunks: chunksFor(GAMES),
    chunkFileNames: 'shared-[name]-[hash:6].js',
    generatedCode: 'es2015',
    sourcemap: true,
  },
  plugins: onDemand,
};

// Each stands alone, so that the games' files aren't split up for their sake.
const buildingBlocks = TAGS.filter((tag) => !GAMES.includes(tag)).map((tag) => ({
  input: { [tag]: `src/define/${tag}.ts` },
  output: { dir: OUT, sourcemap: true },
  plugins: onDemand,
}));

// It is built after the files that it lists.
const autoloader = {
  input: 'src/cdn/autoload.ts',
  output: {
    file: `${OUT}/autoload.js`,
    sourcemap: true,
    intro: () => constants({ FILES: files, LANGUAGES: toFetch }),
  },
  plugins: [...compile, minify],
};

const embed = {
  input: 'src/cdn/embed.ts',
  output: {
    file: `${OUT}/embed.js`,
    format: 'iife',
    sourcemap: true,
    intro: constants({ THEMES, LANGUAGES: toFetch }),
  },
  plugins: [...compile, minifyClassic],
};

// Each works both as a classic script and as a module.
const locales = toFetch.map((code) => ({
  input: `run:src/locales/${code}.ts`,
  output: { file: `${OUT}/locales/${code}.js`, format: 'iife', sourcemap: true },
  plugins: [runOnly(), ...compile, minifyClassic],
}));

export default [everything, classes, games, ...buildingBlocks, autoloader, embed, ...locales];

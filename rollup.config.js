// Builds dist/cdn. The npm entries, which leave Lit external, come from `tsc`.
import { existsSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { LANGUAGES, TAGS, THEMES } from './scripts/lib/catalog.js';
import {
  copyFolders,
  lazyTwins,
  listFiles,
  minifyTemplates,
  runOnly,
  typescript,
  withoutLanguage,
} from './scripts/lib/rollup-plugins.js';

const OUT = 'dist/cdn';
const BLACKJACK_EXTRAS = 'src/games/blackjack-table/extras.ts';

const compile = [typescript(), minifyTemplates(), nodeResolve({ extensions: ['.ts', '.js'] })];
const minify = terser({
  ecma: 2022,
  compress: { passes: 2 },
  format: { comments: false },
  maxWorkers: 1,
});

/** A classic script may be read in any encoding that its page has, so it keeps to ASCII. */
const minifyClassic = terser({
  ecma: 2022,
  compress: { passes: 2 },
  format: { comments: false, ascii_only: true },
  maxWorkers: 1,
});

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

const elements = {
  input: {
    ...Object.fromEntries(TAGS.map((tag) => [tag, `run:src/define/${tag}.ts`])),
    ...(existsSync(BLACKJACK_EXTRAS) && { 'blackjack-extras': BLACKJACK_EXTRAS }),
  },
  output: {
    dir: OUT,
    chunkFileNames: 'shared-[hash:6].js',
    sourcemap: true,
    generatedCode: 'es2015',
  },
  plugins: [runOnly(), lazyTwins(), withoutLanguage('pt-BR'), ...compile, minify, listFiles(files)],
};

// It follows `elements`, whose files it lists.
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

export default [everything, elements, autoloader, embed, ...locales];

import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { GAMES } from './scripts/lib/catalog.js';
import layersPlugin from './scripts/lint/plugin.js';

const PURE = [
  'src/rules.ts',
  'src/engine/**',
  'src/{content,study,promotions}/rules/**',
  'src/games/*/rules.ts',
  'src/games/*/rules/**',
];

/** The folders of `src`, lowest first. Each imports only those before it. */
const LAYERS = [
  'engine',
  'loading',
  'store',
  'language',
  'locales',
  'design',
  'features',
  'element',
  'content',
  'study',
  'promotions',
  'games',
  'entries/catalog',
  'entries/define',
  'import',
  'publish',
  'builder',
];

const ban = (regex, message) => ({ regex, message });
const noPackages = ban('^(?!\\.)', 'Rules and stores run without Lit, or any other package.');
const noStore = ban('/store/', 'The design system knows no store.');
const onlyPure = ban(
  '/(element|store|design|features|language|view)/|/loading/(?!on-demand)|/locales/(?!en/shared\\.refusals)|/(controller|element|store|steps|styles|index)\\.js$',
  'Rules import only other rules and the engine.',
);
const noView = ban(
  '/(design|locales|art|view)/|/(element|styles|index)\\.js$|game-element',
  'Stores and controllers know nothing of how a game is shown.',
);
const noElement = ban('/element/|/controller\\.js$', 'A store runs without an element.');
const imports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** Within a game too, imports point one way: element, controller, store, rules. */
const layers = [
  {
    files: ['src/**/*.ts'],
    plugins: { layers: layersPlugin },
    rules: { 'layers/direction': ['error', LAYERS], 'layers/no-circles': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    // An old draft names the games of its day.
    ignores: ['src/games/*/**', 'src/builder/library/draft-1.ts'],
    rules: { 'layers/no-tags': ['error', GAMES] },
  },
  imports(['src/{engine,loading,store}/**'], noPackages),
  imports(['src/{language,locales,design}/**'], noStore),
  imports(['src/{study,promotions}/store/**'], noPackages, noView, noElement),
  imports(['src/rules.ts', 'src/{content,study,promotions}/rules/**'], noPackages, onlyPure),
  ...GAMES.flatMap((game) => {
    const others = GAMES.filter((other) => other !== game).join('|');
    const noOtherGame = ban(`/(${others})/`, 'No game imports another.');
    const within = (files, ...patterns) =>
      imports(
        files.map((file) => `src/games/${game}/${file}`),
        noOtherGame,
        ...patterns,
      );
    return [
      within(['**']),
      within(['controller.ts'], noView),
      within(['{store,steps}.ts', 'store/**'], noPackages, noView, noElement),
      within(['rules.ts'], noPackages, ban('^\\./(?!rules/)', onlyPure.message), onlyPure),
      within(['rules/**'], noPackages, onlyPure),
    ];
  }),
];

const INEXACT = [
  'random',
  'pow',
  'cbrt',
  'exp',
  'log',
  'log2',
  'log10',
  'sin',
  'cos',
  'tan',
  'atan2',
  'hypot',
];

const purity = {
  files: PURE,
  rules: {
    'no-restricted-globals': [
      'error',
      'Date',
      'Intl',
      'globalThis',
      ...Object.keys(globals.browser),
    ],
    'no-restricted-properties': [
      'error',
      ...INEXACT.map((property) => ({ object: 'Math', property, message: 'Engines must agree.' })),
    ],
    'no-restricted-syntax': [
      'error',
      { selector: '[operator="**"]', message: 'Engines must agree.' },
    ],
  },
};

export default ts.config(
  { ignores: ['dist', 'site', 'storybook-static', 'stories/generated', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**', 'test/support/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.strict],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
    settings: { wc: { elementBaseClasses: ['LitElement', 'ConfigurableElement', 'GameElement'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // It is how a dialog chooses its first focus.
      'lit-a11y/no-autofocus': 'off',
    },
  },
  {
    // An element's properties come from its table of options, through an interface of its name.
    files: ['src/**/*element.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': 'off',
    },
  },
  ...layers,
  purity,
);

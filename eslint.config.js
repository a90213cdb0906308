import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { GAMES } from './scripts/lib/catalog.js';

const PURE = [
  'src/rules.ts',
  'src/engine/**',
  'src/kit/rules/**',
  'src/games/*/rules.ts',
  'src/games/*/rules/**',
];

const ban = (regex, message) => ({ regex, message });
const noGames = ban('/games/', 'Shared code knows no game.');
const noDefine = ban('/define/', 'Only entry points register elements.');
const onlyPure = ban(
  '^(?!\\.)|/(base|store|design|language|locales|view)/|/(controller|element|styles|index)\\.js$',
  'Rules import only other rules and the engine.',
);
const noView = ban(
  '/(design|locales|art|view)/|/(element|styles|index)\\.js$|game-element',
  'A controller knows its rules and its host, and nothing of how they are shown.',
);
const imports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** Imports point one way: element, controller, rules. No game imports another. */
const layers = [
  imports(['src/{base,design,kit,language,store}/**'], noGames, noDefine),
  imports(['src/engine/**'], ban('^(?!\\./)', 'the engine imports only itself.')),
  imports(['src/rules.ts'], onlyPure),
  ...GAMES.flatMap((game) => {
    const others = GAMES.filter((other) => other !== game).join('|');
    const always = [ban(`/(${others})/`, 'No game imports another.'), noDefine];
    const folder = `src/games/${game}`;
    return [
      imports([`${folder}/**`], ...always),
      imports([`${folder}/controller.ts`, `${folder}/controller/**`], ...always, noView),
      imports(
        [`${folder}/rules.ts`],
        ...always,
        ban('^\\./(?!rules/)', onlyPure.message),
        onlyPure,
      ),
      imports([`${folder}/rules/**`], ...always, onlyPure),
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
  { ignores: ['dist', 'storybook-static', 'stories/generated', 'coverage'] },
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

/// <reference types="vite/client" />
import type { Preview, StoryContext } from '@storybook/web-components-vite';
import { html } from 'lit';
import { followBrand } from '../stories/lib/brand.js';
import '../stories/design/design.css';
import { pageCode, type Look } from '../stories/lib/page-code.js';

import.meta.glob(['../src/entries/define/*.ts', '../src/design/themes/*.css'], { eager: true });
const locales = import.meta.glob(['../src/locales/??.ts', '../src/locales/??-??.ts'], {
  eager: true,
});
const themes = import.meta.glob('../src/design/themes/*.css', { query: '?url' });

const fileNames = (files: object): string[] =>
  Object.keys(files).map((path) => path.replace(/^.*\/|\.\w+$/g, ''));

const languages = fileNames(locales).map((code) => ({
  value: code,
  title: new Intl.DisplayNames(code, { type: 'language' }).of(code),
  right: code,
}));

const transform = (_source: string, { parameters, args, globals }: StoryContext): string =>
  parameters.sample ? pageCode(parameters.sample(args), globals as Look, fileNames(locales)) : '';

// Every theme's file is loaded, so each must wait to be asked for.
document.documentElement.dataset.flTheme = 'none';
followBrand();

export default {
  globalTypes: {
    lang: {
      description: 'Language',
      toolbar: { icon: 'globe', items: languages, dynamicTitle: true },
    },
    theme: {
      description: 'Theme',
      toolbar: { icon: 'paintbrush', items: ['default', ...fileNames(themes)], dynamicTitle: true },
    },
    scheme: {
      description: 'Colour scheme',
      toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
  },
  initialGlobals: { lang: 'en', theme: 'default', scheme: 'light' },
  decorators: [
    (story, { globals }) => html`
      <div
        class="fl-stage sb-unstyled"
        lang=${globals.lang}
        data-fl-theme=${globals.theme}
        style="color-scheme: ${globals.scheme}"
      >
        ${story()}
      </div>
    `,
  ],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    docs: {
      codePanel: true,
      source: { language: 'html', transform },
      toc: { headingSelector: 'h2', ignoreSelector: '.docs-story *' },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Foundations',
          'Components',
          'Building blocks',
          'Games',
          'Designing',
          ['Tokens and themes'],
          'Making a game with no code',
          'Putting a game in a page',
          'Programming',
          'Contributing',
        ],
      },
    },
  },
} satisfies Preview;

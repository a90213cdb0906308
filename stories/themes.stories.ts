import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';

export default { title: 'Tokens and themes' } satisfies Meta;

const gallery = (theme: string, tokens = ''): TemplateResult => html`
  <div
    data-fl-theme=${theme}
    style="display: grid; grid-template-columns: repeat(auto-fit, minmax(17.5rem, 1fr)); gap: 1rem; ${tokens}"
  >
    <parrot-memory cards="12"></parrot-memory>
    <color-guess></color-guess>
    <blackjack-table auto-deal></blackjack-table>
    <fortune-slots register="off"></fortune-slots>
  </div>
`;

const source = (code: string): object => ({ docs: { source: { language: 'html', code } } });

const themed = (theme: string): StoryObj => ({
  render: () => gallery(theme),
  parameters: source(`<link rel="stylesheet" href="themes/${theme}.css" />`),
});

const BRAND = '--fl-surface: #0f3040; --fl-text: #eaf7fb; --fl-accent: #ff8a5b; --fl-radius: 6px';

export const OwnBrand: StoryObj = {
  render: () => gallery('default', BRAND),
  parameters: source(`<div style="${BRAND}">…</div>`),
};
export const Paper = themed('paper');
export const Candy = themed('candy');
export const HighContrast = themed('high-contrast');

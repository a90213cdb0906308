import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { GAMES } from '../src/entries/catalog/names.js';
import { htmlStory } from './lib/story.js';

export default { id: 'tokens-and-themes', title: 'Designing/Tokens and themes' } satisfies Meta;

/** Attributes that take a game past its first screen, where it has more to show. */
const OPENINGS: Record<string, string> = {
  'parrot-memory': ' cards="12"',
  'blackjack-table': ' auto-deal',
  'fortune-slots': ' register="off"',
};
const GRID =
  'display: grid; grid-template-columns: repeat(auto-fit, minmax(17.5rem, 1fr)); gap: 1rem';
const BRAND = '--fl-surface: #0f3040; --fl-text: #eaf7fb; --fl-accent: #ff8a5b; --fl-radius: 6px';

const gallery = (style: string): StoryObj =>
  htmlStory(`<div style="${style}">
${GAMES.map((tag) => `  <${tag}${OPENINGS[tag] ?? ''}></${tag}>`).join('\n')}
</div>`);

const themed = (theme: string): StoryObj => ({ ...gallery(GRID), globals: { theme } });

export const OwnBrand: StoryObj = {
  ...gallery(`${BRAND}; ${GRID}`),
  globals: { theme: 'default' },
};
export const Plain = themed('plain');
export const Paper = themed('paper');
export const Candy = themed('candy');
export const HighContrast = themed('high-contrast');

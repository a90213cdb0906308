import type { Meta } from '@storybook/web-components-vite';
import { apiTables } from '../lib/manual.js';
import { controlsOf, htmlStory, story } from '../lib/story.js';

export default {
  title: 'Building blocks/fl-playing-card',
  tags: ['autodocs'],
  argTypes: controlsOf('fl-playing-card'),
  parameters: { docs: { description: { component: apiTables('fl-playing-card') } } },
} satisfies Meta;

export const Card = story({
  about: 'Give it a width, and its height follows.',
  html: '<fl-playing-card card="QH" style="width: 12em"></fl-playing-card>',
});

export const FaceDown = story({
  about: 'Switch `face-down` off to turn it over.',
  html: '<fl-playing-card card="AS" face-down style="width: 12em"></fl-playing-card>',
});

const DECK = [...'SHDC'].flatMap((suit) =>
  'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => rank + suit),
);

export const WholeDeck = htmlStory(`<div style="display: flex; flex-wrap: wrap; gap: 0.5em">
${DECK.map((card) => `  <fl-playing-card card="${card}"></fl-playing-card>`).join('\n')}
</div>`);

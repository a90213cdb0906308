import type { Meta } from '@storybook/web-components-vite';
import { apiTables } from '../lib/manual.js';
import { controlsOf, story } from '../lib/story.js';

export default {
  title: 'Building blocks/fl-flip-card',
  tags: ['autodocs'],
  argTypes: controlsOf('fl-flip-card'),
  parameters: { docs: { description: { component: apiTables('fl-flip-card') } } },
} satisfies Meta;

const SIDE = 'display: grid; place-items: center; border-radius: 1em; font-size: 2em; color: white';

export const Flashcard = story({
  about: 'Any content on either side. This one turns itself over when clicked.',
  html: `<fl-flip-card style="width: 14em; height: 9em" onclick="this.flipped = !this.flipped">
  <b slot="front" lang="pt" style="${SIDE}; background: #0b7a45">Olá</b>
  <b slot="back" style="${SIDE}; background: #1f4fa8">Hello</b>
</fl-flip-card>`,
});

import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { apiTables } from '../lib/manual.js';
import { htmlStory } from '../lib/story.js';

export default {
  title: 'Building blocks/fl-fireworks',
  tags: ['autodocs'],
  parameters: { docs: { description: { component: apiTables('fl-fireworks') } } },
} satisfies Meta;

const code = `<div style="position: relative; display: grid; place-items: center; height: 24em; background: #101845">
  <button onclick="this.nextElementSibling.launch()">Celebrate</button>
  <fl-fireworks></fl-fireworks>
</div>`;

export const Celebration: StoryObj = {
  ...htmlStory(code),
  play: ({ canvasElement }) => canvasElement.querySelector('button')?.click(),
};

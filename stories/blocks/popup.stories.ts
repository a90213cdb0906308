import type { Meta } from '@storybook/web-components-vite';
import { apiTables } from '../lib/manual.js';
import { controlsOf, story } from '../lib/story.js';

export default {
  title: 'Building blocks/fl-popup',
  tags: ['autodocs'],
  argTypes: controlsOf('fl-popup'),
  parameters: { docs: { description: { component: apiTables('fl-popup') } } },
} satisfies Meta;

export const Promotion = story({
  about: 'Press the button in the corner. Without `trigger="none"`, it also opens by itself, once.',
  html: `<fl-popup trigger="none" launcher="Spin to win">
  <fortune-wheel heading="Spin for a discount" ask="email" consent="Send me offers." rounds="1">
    <span data-code="TEN-OFF">10% off</span>
    <span data-code="SHIP">Free shipping</span>
    <span data-outcome="loss">No luck</span>
  </fortune-wheel>
</fl-popup>`,
});

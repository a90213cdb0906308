import type { Meta } from '@storybook/web-components-vite';
import { controlsOf, story } from '../lib/story.js';
import { scenes } from '../scenes/blackjack-table.js';

export default {
  title: 'Games/blackjack-table',
  argTypes: controlsOf('blackjack-table'),
} satisfies Meta;

export const Welcome = story(scenes.Welcome);
export const Playing = story(scenes.Playing);
export const Won = story(scenes.Won);
export const LongHand = story(scenes.LongHand);
export const Left = story(scenes.Left);
export const Simple = story(scenes.Simple);
export const Betting = story(scenes.Betting);
export const CasinoHand = story(scenes.CasinoHand);
export const Insurance = story(scenes.Insurance);
export const Natural = story(scenes.Natural);
export const FourHands = story(scenes.FourHands);
export const FourResults = story(scenes.FourResults);
export const Broke = story(scenes.Broke);
export const Hint = story(scenes.Hint);
export const Verdict = story(scenes.Verdict);
export const Chart = story(scenes.Chart);
export const Summary = story(scenes.Summary);

import type { Meta } from '@storybook/web-components-vite';
import { controlsOf, story } from '../lib/story.js';
import { scenes } from '../scenes/parrot-memory.js';

export default {
  title: 'Games/parrot-memory',
  argTypes: controlsOf('parrot-memory'),
} satisfies Meta;

export const Question = story(scenes.Question);
export const Dealt = story(scenes.Dealt);
export const Playing = story(scenes.Playing);
export const Missed = story(scenes.Missed);
export const Won = story(scenes.Won);
export const OwnDeck = story(scenes.OwnDeck);
export const OwnBack = story(scenes.OwnBack);
export const FiftyPairs = story(scenes.FiftyPairs);
export const Summary = story(scenes.Summary);

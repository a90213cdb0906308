import type { Meta } from '@storybook/web-components-vite';
import { controlsOf, story } from '../lib/story.js';
import { scenes } from '../scenes/color-guess.js';

export default { title: 'Games/color-guess', argTypes: controlsOf('color-guess') } satisfies Meta;

export const Question = story(scenes.Question);
export const Missed = story(scenes.Missed);
export const Solved = story(scenes.Solved);
export const OutOfTries = story(scenes.OutOfTries);
export const Hints = story(scenes.Hints);
export const Hard = story(scenes.Hard);
export const Summary = story(scenes.Summary);

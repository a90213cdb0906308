import type { Meta } from '@storybook/web-components-vite';
import { controlsOf, story } from '../lib/story.js';
import { scenes } from '../scenes/fortune-slots.js';

export default {
  title: 'Games/fortune-slots',
  argTypes: controlsOf('fortune-slots'),
} satisfies Meta;

export const Register = story(scenes.Register);
export const Refused = story(scenes.Refused);
export const Consent = story(scenes.Consent);
export const Ready = story(scenes.Ready);
export const Spinning = story(scenes.Spinning);
export const Won = story(scenes.Won);
export const OutOfCredits = story(scenes.OutOfCredits);
export const Topup = story(scenes.Topup);
export const Odds = story(scenes.Odds);
export const OwnSymbols = story(scenes.OwnSymbols);
export const Coupon = story(scenes.Coupon);
export const Summary = story(scenes.Summary);

import { toggle, type Option } from '../engine/options.js';
import { sendingOptions, textLike } from './sending-options.js';

const history: Option<boolean> = {
  ...toggle(false),
  help: 'With `persist`, keeps each finished game’s date and grade, and shows statistics at the end.',
  conflict: ({ history, persist }) => (history && !persist ? 'it needs persist' : undefined),
};

const shareUrl: Option<string | null> = {
  ...textLike(
    /^(https?:\/\/\S+|off)$/i,
    'use a whole address with no spaces, such as https://example.com/quiz',
  ),
  help: 'The address in a copied or shared result, or `off` for none. Absent: the page’s own.',
};

/** For a game that ends by itself. */
export const handInOption: Option<boolean> = {
  ...toggle(false),
  help: 'At the end, asks for the player’s name and gives a result code to hand in.',
};

export const featureOptions = {
  handIn: {
    ...handInOption,
    conflict: ({ handIn, rounds }) => (handIn && !rounds ? 'it needs rounds' : undefined),
  } as Option<boolean>,
  sound: {
    ...toggle(false),
    help: 'Plays sound effects, and shows a button that mutes them.',
  },
  history,
  shareUrl,
  ...sendingOptions,
  fullscreen: {
    ...toggle(false),
    help: 'Offers a full-screen button, where the page allows it.',
  },
};

import { refuse, text, toggle, type Option } from '../engine/options.js';

const history: Option<boolean> = {
  ...toggle(false),
  help: 'With `persist`, keeps each finished game’s date and grade, and shows statistics at the end.',
  conflict: ({ history, persist }) => (history && !persist ? 'it needs persist' : undefined),
};

const shareUrl: Option<string | null> = {
  ...text(),
  help: 'An address to add to the copied or shared result.',
  parse(input) {
    const address = text(2000).parse(input);
    return address === null || /^https?:\/\/\S+$/i.test(address)
      ? address
      : refuse('use a whole address with no spaces, such as https://example.com/quiz');
  },
  max: 2000,
};

export const featureOptions = {
  sound: {
    ...toggle(false),
    help: 'Plays sound effects, and shows a button that mutes them.',
  },
  history,
  shareUrl,
  fullscreen: {
    ...toggle(false),
    help: 'Offers a full-screen button, where the page allows it.',
  },
};

import { MAX_DECK_PAIRS } from '../../engine/limits.js';
import { oneOf, refuse, toggle, type Option, type Options } from '../../engine/options.js';
import { itemsOption, type List } from './list.js';

/** The values of the options that every study game's rules have. */
export interface StudyValues {
  readonly items: List | null;
  readonly direction: 'forward' | 'backward' | 'both';
  readonly order: readonly string[] | null;
}

/** The ids of the items to ask, in this order. Absent: all of them, shuffled. */
const orderOption: Option<readonly string[] | null> = {
  kind: 'list',
  fallback: null,
  attribute: false,
  parse: (input) =>
    Array.isArray(input) && input.length <= MAX_DECK_PAIRS
      ? [...new Set(input.map(String))]
      : refuse('use a list of the items’ ids'),
};

export const speakOption = {
  ...toggle(false),
  help: 'Says each face that has no recording, in its language.',
};

export const studyOptions = (check?: (list: List) => void): Options<StudyValues> => ({
  items: itemsOption(check),
  direction: {
    ...oneOf(['forward', 'backward', 'both'], 'forward'),
    help: 'Which side is shown: the prompt (`forward`), the answer (`backward`), or either (`both`).',
  },
  order: orderOption,
});

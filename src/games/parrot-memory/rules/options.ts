import { MAX_FACES } from '../../../engine/limits.js';
import { asWord, oneOf, refuse, type Option, type Options } from '../../../engine/options.js';
import { facesOption, type Face } from '../../../content/rules/faces.js';
import { hasItems, parseItems, toFaces } from '../../../content/rules/items.js';
import { makeDeck } from './deck.js';
import { playersOption } from '../../../study/rules/players.js';
import { isCount, MIN_CARDS, mostCards } from './table.js';
import type { MemoryTypes } from './types.js';

const allowedCounts = (most: number | string): string =>
  `use an even number from ${MIN_CARDS} to ${most}, or all`;

const cardsOption: Option<MemoryTypes['options']['cards']> = {
  kind: 'number',
  help: 'Skips the question and deals this many cards: an even number from 4 up to the deck or 100, or `all`.',
  min: MIN_CARDS,
  max: 2 * MAX_FACES,
  words: ['all'],
  fallback: null,
  parse(input) {
    const word = asWord(input) ?? '';
    if (word === 'all') return word;
    return /^\d+$/.test(word) && isCount(Number(word), MAX_FACES)
      ? Number(word)
      : refuse(allowedCounts('the size of the deck (14 with the parrots)'));
  },
  conflict({ cards, faces }) {
    const pairs = makeDeck(faces as Face[] | null).length;
    return cards === 'all' || isCount(cards, pairs) ? undefined : allowedCounts(mostCards(pairs));
  },
};

const faces = facesOption(makeDeck);

export const options: Options<MemoryTypes['options']> = {
  faces: {
    ...faces,
    parse: (input) => faces.parse(hasItems(input) ? toFaces(parseItems(input)) : input),
  },
  cards: cardsOption,
  draw: {
    ...oneOf(['random', 'cycle'], 'random'),
    help: 'Which pairs a board gets: any at `random`, or with `cycle` those not dealt yet.',
  },
  players: playersOption,
};

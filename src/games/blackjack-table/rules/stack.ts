import { readCard } from '../../../engine/card-text.js';
import { MAX_TEXT_LENGTH } from '../../../engine/limits.js';
import { asWord, refuse, type Option } from '../../../engine/options.js';
import type { Card } from './cards.js';

export const stackedCards = (stack: string | null): Card[] => (stack?.split(' ') ?? []) as Card[];

/** Cards to come first, as text or a list. The value is text such as `AS 10H KD`. */
export const stackOption: Option<string | null> = {
  kind: 'text',
  help: 'Cards to come first, in order, such as `3C QS JH KD`: player, computer, player, hole card.',
  max: MAX_TEXT_LENGTH,
  fallback: null,

  parse(input) {
    const words = Array.isArray(input) ? input.map((card) => asWord(card) ?? '?').join(' ') : input;
    const typed = asWord(words) ?? refuse('use cards such as AS 10H KD');
    // U+FE0F follows a suit that was typed as an emoji.
    const stack = withinLimit(typed).match(/[^\ufe0f\s,;]+/g);
    return stack && withinLimit(stack.map(requireCard).join(' '));
  },

  conflict({ stack, rules, decks }) {
    if (rules !== 'casino' || typeof decks !== 'number') return undefined;
    const cards = stackedCards(stack as string | null);
    const extra = cards.find((card) => cards.filter((other) => other === card).length > decks);
    return extra && `the shoe holds only ${decks} of ${extra}, so use more decks`;
  },
};

export const withinLimit = (text: string): string =>
  text.length > MAX_TEXT_LENGTH ? refuse(`use at most ${MAX_TEXT_LENGTH} characters`) : text;

const requireCard = (word: string): string =>
  readCard(word) ?? refuse(`"${word.slice(0, 12)}" is not a card, so use cards such as AS 10H KD`);

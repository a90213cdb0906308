import { MAX_TEXT_LENGTH } from '../../../engine/limits.js';
import { asList, asSwitch, refuse, type Option } from '../../../engine/options.js';
import { BLACKJACK, valueOf, type Card, type Rank } from './cards.js';
import { withinLimit } from './stack.js';

export const DRILL_KINDS = ['all', 'hard', 'soft', 'pairs'] as const;

/** A hand's cards, "v" and the face-up card. Any spaces or marks may part them, or none. */
const LISTED_HAND =
  /^\W*((?:(?:10|[2-9atjqk])\W*){2,})(?:vs?|versus|against)\W*(10|[2-9atjqk])\b\W*/;

/** The hands of a list: the player's ranks, and last the dealer's. */
export const listedHands = (list: string): Rank[][] =>
  list.split(', ').map((hand) => hand.replace(' v', '').split(' ') as Rank[]);

/** A kind of hand to drill, or a list. The value is a kind, or text such as `10 6 v 10, A 7 v 9`. */
export const drillOption: Option<string | null> = {
  kind: 'text',
  help: 'Casino rules: deals only decisions, with the coach. `all`, `hard`, `soft`, `pairs`, or hands such as `10 6 v 10, A 7 v 9`.',
  max: MAX_TEXT_LENGTH,
  words: DRILL_KINDS,
  fallback: null,

  parse(input) {
    const word = withinLimit(asList(input) ?? '?');
    const isOn = asSwitch(word);
    if (isOn !== undefined) return isOn ? 'all' : null;
    return DRILL_KINDS.find((kind) => kind === word) ?? withinLimit(readList(word).join(', '));
  },

  conflict({ drill, stack, decks }) {
    if (drill && stack) return 'a drill deals its own cards, so leave out stack';
    // An infinite deck is no number, and so is never too few.
    const isTooMany = (rank: Rank, _index: number, ranks: Rank[]): boolean =>
      ranks.filter((other) => other === rank).length > 4 * Number(decks);
    const hand = listedHands(`${drill}`).find((ranks) => ranks.some(isTooMany));
    return hand && `the shoe holds too few cards for ${hand.join(' ')}, so use more decks`;
  },
};

function readList(text: string): string[] {
  const [typed, cards = '', upCard = ''] =
    LISTED_HAND.exec(text) ??
    refuse(
      `"${text.slice(0, 12)}" is not a hand, so use ${DRILL_KINDS.join(', ')} or cards such as 10 6 v 10, A 7 v 9`,
    );
  const ranks = ranksIn(cards);
  const hand = `${ranks.join(' ')} v ${ranksIn(upCard)}`;
  const low = ranks.reduce((sum, rank) => sum + (rank === 'A' ? 1 : valueOf(rank as Card)), 0);
  if (low >= BLACKJACK || (low === BLACKJACK - 10 && ranks.includes('A'))) {
    refuse(`${hand} has 21 or more, which leaves nothing to decide`);
  }
  const rest = text.slice(typed.length);
  return [hand, ...(rest ? readList(rest) : [])];
}

const ranksIn = (text: string): string[] =>
  text.toUpperCase().replace(/T/g, '10').match(/10|\w/g) ?? [];

import type { Played } from '../../store/definition.js';
import type { Step } from '../../store/timeline.js';
import type { BlackjackValues } from './options.js';
import { sumOf, type Card } from './rules/cards.js';
import type {
  BlackjackDealer,
  BlackjackMove,
  BlackjackTypes,
  BlackjackView,
} from './rules/types.js';

/** A player's hand by its index, or the dealer's. */
export type Seat = number | 'dealer';

type News = readonly (readonly [Seat, readonly (Card | null)[]])[];

/** One moment in the showing of a move. */
export interface TableStep extends Step<BlackjackView> {
  readonly view: BlackjackView;
  /** The cards that it deals or turns. */
  readonly news: News;
  /** In the last step of a round, the cards of the whole move. */
  readonly recap?: News;
}

/** What the steps need to know of the table's rules. */
interface Dealing {
  readonly count: (cards: readonly Card[]) => { total: number; soft?: boolean };
  /** Whether the dealer's second card is dealt face down. */
  readonly hasHole: boolean;
}

const DEAL_PAUSE = 220;
const DRAW_PAUSE = 650;
/** Keeps a press that was meant for one split hand from playing the next. */
const NEXT_HAND_PAUSE = 450;

const countHighAces: Dealing['count'] = (cards) => ({ total: sumOf(cards) });

export const step = (
  view: BlackjackView,
  news: TableStep['news'],
  milliseconds?: number,
): TableStep => ({ view, news, milliseconds, cue: 'card' });

/**
 * Breaks a move into the steps in which a dealer would make it. None gives the result away.
 *
 * @param countSoftAces How the casino rules count a hand, once they have loaded.
 */
export function blackjackSteps(
  played: Played<BlackjackTypes, BlackjackValues>,
  countSoftAces: Dealing['count'] | undefined,
): TableStep[] {
  const { move, options } = played;
  if (move.type === 'leave') return [];
  const [before, after] = [played.view(played.before), played.view(played.after)];
  const count = (options.rules === 'casino' && countSoftAces) || countHighAces;
  const hasHole = options.rules !== 'simple';
  const dealing = { count, hasHole };
  const view = unsettled(before, after, dealing);
  const steps = move.type === 'deal' ? dealSteps(view, dealing) : [playStep(move, before, view)];
  const bet = options.rules === 'casino' && isBet(move) ? [{ ...step(view, []), cue: 'bet' }] : [];
  if (after.phase === 'playing') {
    const isNextHand = move.type !== 'deal' && after.active !== before.active;
    const { news } = steps.pop() as TableStep;
    return [...bet, ...steps, step(view, news, isNextHand ? NEXT_HAND_PAUSE : undefined)];
  }

  const cards = after.dealer.cards as readonly Card[];
  const seen = hasHole ? 1 : 2;
  const draws = cards.slice(seen).map((card, index): TableStep => {
    const shown = cards.slice(0, seen + index + 1);
    const dealer = { ...after.dealer, cards: shown, ...count(shown) };
    return step({ ...view, dealer }, [['dealer', [card]]], DRAW_PAUSE);
  });
  const recap: News = [
    ...steps.flatMap(({ news }) => news).filter(([seat]) => seat !== 'dealer'),
    ['dealer', move.type === 'deal' ? cards : cards.slice(seen)],
  ];
  const all = [...steps.filter(({ news }) => move.type === 'deal' || news.length), ...draws];
  return [...bet, ...all.map((each) => (each === all.at(-1) ? { ...each, recap } : each))];
}

const isBet = (move: BlackjackMove): boolean =>
  move.type === 'insure' ? move.yes : ['deal', 'double', 'split'].includes(move.type);

const tenths = (chips = 0): number => Math.round(chips * 10);

/** The table after a move, but with the hole card still down and no bet paid. */
function unsettled(
  before: BlackjackView,
  after: BlackjackView,
  { count, hasHole }: Dealing,
): BlackjackView {
  if (after.phase === 'playing') return after;
  const up = after.dealer.cards[0] as Card;
  const staked = after.hands.reduce((sum, { bet = 0 }) => sum + bet, after.insurance ?? 0);
  return {
    ...after,
    phase: 'playing',
    hands: after.hands.map((hand) => ({ ...hand, outcome: null })),
    dealer: hasHole ? { cards: [up, null], ...count([up]) } : after.dealer,
    tally: before.tally,
    actions: [],
    ...(after.net != null && {
      chips: (tenths(after.chips) - tenths(after.net + staked)) / 10,
      net: null,
      broke: false,
    }),
  };
}

/** Player, dealer, player, dealer. The four cards are read out together. */
function dealSteps(view: BlackjackView, { count }: Dealing): TableStep[] {
  const cards = view.hands[0]?.cards ?? [];
  const first = cards.slice(0, 1);
  const started = [{ cards: first, outcome: null, bet: view.hands[0]?.bet, ...count(first) }];
  const noCards: BlackjackDealer = { cards: [], total: 0 };
  const up = view.dealer.cards.slice(0, 1) as Card[];
  const upCard = { cards: up, ...count(up) };
  const partly = (part: Partial<BlackjackView>): TableStep =>
    step({ ...view, ...part }, [], DEAL_PAUSE);
  const news: TableStep['news'] = [
    [0, cards],
    ['dealer', view.dealer.cards],
  ];
  return [
    partly({ hands: started, dealer: noCards }),
    partly({ hands: started, dealer: upCard }),
    partly({ dealer: upCard }),
    step(view, news, DRAW_PAUSE),
  ];
}

function playStep(move: BlackjackMove, before: BlackjackView, view: BlackjackView): TableStep {
  const known = before.hands.map(({ cards }) => cards.length);
  if (move.type === 'split') known.splice(before.active ?? 0, 1, 1, 1);
  const news = view.hands.map(({ cards }, seat) => [seat, cards.slice(known[seat])] as const);
  return step(
    view,
    news.filter(([, cards]) => cards.length),
    DRAW_PAUSE,
  );
}

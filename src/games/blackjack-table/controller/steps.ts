import type { Card } from '../rules/cards.js';
import type { BlackjackDealer, BlackjackMove, BlackjackView } from '../rules/types.js';

/** A player's hand by its index, or the dealer's. */
export type Seat = number | 'dealer';

/** One moment in the showing of a move. */
export interface Step {
  readonly view: BlackjackView;
  /** The cards to read out. */
  readonly news: readonly (readonly [Seat, readonly (Card | null)[]])[];
  /** Milliseconds until the next step, or until the player may press a button again. */
  readonly pause: number;
}

/** What the steps need to know of the table's rules. */
export interface Dealing {
  readonly count: (cards: readonly Card[]) => { total: number; soft?: boolean };
  /** Whether the dealer's second card is dealt face down. */
  readonly hasHole: boolean;
}

const DEAL_PAUSE = 220;
const DRAW_PAUSE = 650;
/** Keeps a press that was meant for one split hand from playing the next. */
const NEXT_HAND_PAUSE = 450;

/** Breaks a move into the steps in which a dealer would make it. None gives the result away. */
export function stepsOf(
  move: BlackjackMove,
  before: BlackjackView,
  after: BlackjackView,
  dealing: Dealing,
): Step[] {
  if (move.type === 'leave') return [];
  const { count, hasHole } = dealing;
  const view = unsettled(before, after, dealing);
  const steps = move.type === 'deal' ? dealSteps(view, dealing) : [playStep(move, before, view)];
  if (after.phase === 'playing') {
    const pause = move.type !== 'deal' && after.active !== before.active ? NEXT_HAND_PAUSE : 0;
    return steps.map((step) => (step === steps.at(-1) ? { ...step, pause } : step));
  }

  const cards = after.dealer.cards as readonly Card[];
  const seen = hasHole ? 1 : 2;
  const draws = cards.slice(seen).map((card, index): Step => {
    const shown = cards.slice(0, seen + index + 1);
    const dealer = { ...after.dealer, cards: shown, ...count(shown) };
    return { view: { ...view, dealer }, news: [['dealer', [card]]], pause: DRAW_PAUSE };
  });
  return [...steps.filter((step) => move.type === 'deal' || step.news.length), ...draws];
}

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
function dealSteps(view: BlackjackView, { count }: Dealing): Step[] {
  const cards = view.hands[0]?.cards ?? [];
  const first = cards.slice(0, 1);
  const started = [{ cards: first, outcome: null, bet: view.hands[0]?.bet, ...count(first) }];
  const noCards: BlackjackDealer = { cards: [], total: 0 };
  const up = view.dealer.cards.slice(0, 1) as Card[];
  const upCard = { cards: up, ...count(up) };
  const partly = (part: Partial<BlackjackView>): Step => ({
    view: { ...view, ...part },
    news: [],
    pause: DEAL_PAUSE,
  });
  const news: Step['news'] = [
    [0, cards],
    ['dealer', view.dealer.cards],
  ];
  return [
    partly({ hands: started, dealer: noCards }),
    partly({ hands: started, dealer: upCard }),
    partly({ dealer: upCard }),
    { view, news, pause: DRAW_PAUSE },
  ];
}

function playStep(move: BlackjackMove, before: BlackjackView, view: BlackjackView): Step {
  const known = before.hands.map(({ cards }) => cards.length);
  if (move.type === 'split') known.splice(before.active ?? 0, 1, 1, 1);
  const news = view.hands.map(({ cards }, seat) => [seat, cards.slice(known[seat])] as const);
  return { view, news: news.filter(([, cards]) => cards.length), pause: DRAW_PAUSE };
}

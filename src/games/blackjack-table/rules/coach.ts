// The coach knows only the player's view, so it can't see the hole card or the shoe.
import { ACE, valueOf, type Card } from './cards.js';
import { NO_CARDS, plus } from './count.js';
import { insuranceValue, openingPlays, playValues, type Situation } from './expected-values.js';
import type { Decision } from './table.js';
import type {
  BlackjackAdvice,
  BlackjackChart,
  BlackjackChartPlace,
  BlackjackHand,
  BlackjackMove,
  BlackjackOptions,
  BlackjackPlay,
  BlackjackView,
} from './types.js';

/** Values this near to each other are a tie. It is far above the rounding error of a sum. */
const TIE = 1e-12;

/** The value of each action allowed now, and the best. `null` if there is nothing to decide. */
export function advise(view: BlackjackView, options: BlackjackOptions): BlackjackAdvice | null {
  if (view.actions.includes('insure')) {
    return rank([
      ['insure', insuranceValue()],
      ['decline', 0],
    ]);
  }
  const asked = question(view);
  if (!asked) return null;
  const values = playValues(options, asked.upCard);
  return rank((view.actions as BlackjackPlay[]).map((play) => [play, values[play](asked.hand)]));
}

/** The name that advice gives to a move made during a round. */
export const decisionOf = (move: BlackjackMove): Decision =>
  move.type === 'insure' && !move.yes ? 'decline' : (move.type as Decision);

/** Whether a move is as good as the best in the advice that was due before it. */
export function isBestMove({ best, values }: BlackjackAdvice, move: BlackjackMove): boolean {
  return (values[decisionOf(move)] ?? -Infinity) >= (values[best] ?? 0) - TIE;
}

/** The best play for every hand against every face-up card. The simple rules have no rows. */
export function strategyChart(options: BlackjackOptions): BlackjackChart {
  const upCards = range(2, ACE);
  const columns = upCards.map((upCard) => playValues(options, upCard));
  const row = (
    kind: BlackjackChartPlace['kind'],
    value: number,
  ): BlackjackChart['rows'][number] => {
    const hand: Situation =
      kind === 'pair'
        ? { ...plus(plus(NO_CARDS, value), value), pair: value }
        : { total: value, soft: kind === 'soft' };
    const cells = columns.map((values) => {
      const bestOf = <Play extends BlackjackPlay>(plays: Play[]): Play =>
        rank(plays.map((play) => [play, values[play](hand)])).best as Play;
      return { best: bestOf(openingPlays(options, hand)), otherwise: bestOf(['hit', 'stand']) };
    });
    return { kind, value, cells };
  };

  const rows = options.rules === 'simple' ? [] : range(4, 20).map((total) => row('hard', total));
  if (options.rules === 'casino') {
    rows.push(...range(12, 20).map((total) => row('soft', total)));
    rows.push(...upCards.map((value) => row('pair', value)));
  }
  return { upCards, rows };
}

/** Where the hand in play is on the chart. A pair that can't be split goes by its total. */
export function chartPlace(view: BlackjackView): BlackjackChartPlace | null {
  const asked = question(view);
  if (!asked) return null;
  const { hand, upCard } = asked;
  return hand.pair
    ? { kind: 'pair', value: hand.pair, upCard }
    : { kind: hand.soft ? 'soft' : 'hard', value: hand.total, upCard };
}

/** The hand that the player is asked to play, if any, and the card that it is up against. */
function question(view: BlackjackView): { hand: Situation; upCard: number } | undefined {
  const { hands, dealer, actions, active } = view;
  if (!actions.includes('stand')) return undefined;
  const { cards, total, soft = false } = hands[active ?? 0] as BlackjackHand;
  const pair = actions.includes('split') ? valueOf(cards[0] as Card) : undefined;
  const waiting = hands.filter((hand) => hand.cards.length === 1).length;
  return { hand: { total, soft, pair, hands: hands.length, waiting }, upCard: dealer.total };
}

function rank(entries: [Decision, number][]): BlackjackAdvice {
  const [best] = entries.reduce((leader, entry) => (entry[1] > leader[1] + TIE ? entry : leader));
  return { best, values: Object.fromEntries(entries) };
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

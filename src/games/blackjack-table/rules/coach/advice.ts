import type { Card } from '../cards.js';
import type { Decision } from '../table.js';
import type {
  BlackjackAdvice,
  BlackjackHand,
  BlackjackMove,
  BlackjackOptions,
  BlackjackView,
} from '../types.js';
import { chartPlay } from './chart.js';
import { questionOf, valuesOf, type Question } from './question.js';
import { decksAt, rank, reckon, tiesWithBest } from './reckon.js';
import { chanceOf } from './shoe.js';

/** All that the coach has to say before a decision. */
export interface Opinion extends BlackjackAdvice {
  /** Basic strategy's play. For the cards in view, another can be slightly better. */
  readonly chart: Decision;
  /** The hand's total. */
  readonly total: number;
  /** The chances behind the advice, from 0 to 1. */
  readonly odds: { readonly wins?: number; readonly busts?: number; readonly tens?: number };
}

/** One decision that the player faces. Its answers can be broken off and asked for again. */
export interface Choice {
  readonly cards: readonly Card[];
  readonly upCard: Card;
  /** None for the insurance question. */
  readonly question?: Question;
  advice(): BlackjackAdvice;
  opinion(): Opinion;
  /** Whether a decision is the chart's, or as good as any for these exact cards. */
  isRight(decision: Decision): boolean;
}

/** The name that advice gives to a move made during a round. */
export const decisionOf = (move: BlackjackMove): Decision =>
  move.type === 'insure' && !move.yes ? 'decline' : (move.type as Decision);

/** The decision that is due, if any. */
export function choiceAt(view: BlackjackView, options: BlackjackOptions): Choice | undefined {
  const question = questionOf(view);
  if (!question && !view.actions.includes('insure')) return undefined;
  const { cards, total } = view.hands[view.active ?? 0] as BlackjackHand;
  const upCard = view.dealer.cards[0] as Card;
  const answers = question
    ? onPlay(question, options)
    : onInsurance([upCard, ...cards], total, options);
  return { cards, upCard, question, ...answers };
}

/** The value of each action allowed now, and the best. `null` if there is nothing to decide. */
export const advise = (view: BlackjackView, options: BlackjackOptions): BlackjackAdvice | null =>
  choiceAt(view, options)?.advice() ?? null;

type Answers = Pick<Choice, 'advice' | 'opinion' | 'isRight'>;

export function onPlay(question: Question, options: BlackjackOptions): Answers {
  const advice = (): BlackjackAdvice => rank(question.plays, reckon(question, options).worthOf);
  return {
    advice,
    opinion() {
      const { standWins, hitBusts } = reckon(question, options);
      return {
        ...advice(),
        chart: chartPlay(question, options),
        total: question.total,
        odds: { wins: standWins(), busts: hitBusts() },
      };
    },
    // The chart comes first, as it is soon known by heart, and each hand after a split is new.
    isRight: (decision) =>
      decision === chartPlay(question, options) || tiesWithBest(advice(), decision),
  };
}

/** Half a bet, paid 2:1 if the hole card counts 10. */
function onInsurance(seen: readonly Card[], total: number, options: BlackjackOptions): Answers {
  const tens = chanceOf(10, valuesOf(seen), decksAt(options));
  const advice = rank(['insure', 'decline'], (answer) =>
    answer === 'insure' ? (3 * tens - 1) / 2 : 0,
  );
  return {
    advice: () => advice,
    opinion: () => ({ ...advice, chart: advice.best, total, odds: { tens } }),
    isRight: (decision) => tiesWithBest(advice, decision),
  };
}

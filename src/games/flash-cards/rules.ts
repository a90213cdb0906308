import type { Side } from '../../content/rules/faces.js';
import type { Question } from '../../study/rules/list.js';
import { studyRules } from '../../study/rules/study-rules.js';
import type { StudyTurn, StudyTypes } from '../../study/rules/types.js';

/** How many other cards come before a missed one returns. */
const GAP = 4;

export type CardRating = 'again' | 'good';

interface Board {
  readonly card: Question;
  readonly isTurned: boolean;
  /** The missed cards that have yet to return. */
  readonly again: readonly Question[];
}

export interface Cards {
  options: object;
  board: Board;
  move:
    | { type: 'turn' }
    | { type: 'rate'; rating: CardRating }
    | { type: 'pick'; ids: readonly string[] };
  view: {
    readonly prompt: Side;
    /** `null` until the card is turned. */
    readonly answer: Side | null;
    readonly note?: string;
    /** The cards under this one, and those on each pile. */
    readonly piles: { readonly stack: number } & Readonly<Record<CardRating, number>>;
  };
  result: object;
}

export type CardsTypes = StudyTypes<Cards>;

function deal(turn: StudyTurn<Cards>, again: readonly Question[] = []): Board {
  const [card] = turn.take(1) as [Question];
  return { card, isTurned: false, again: again.filter((each) => each !== card) };
}

export const cardsRules = studyRules<Cards>({
  name: 'flash-cards',
  dealsAtOnce: true,

  // With `rounds`, a game may end with cards on that pile, and practice begins without them.
  deal: (turn, last) =>
    deal(
      turn,
      last?.again.filter((card) => turn.study.waiting.includes(card)),
    ),

  moves: {
    turn: (board) => (board.isTurned ? undefined : { ...board, isTurned: true }),

    rate(board, { rating }, turn) {
      const { card, isTurned, again } = board;
      if (!isTurned || (rating !== 'again' && rating !== 'good')) return undefined;
      const isMissed = rating === 'again';
      turn.attempt(card, isMissed ? 'wrong' : 'right');
      if (isMissed) turn.putBack(card, GAP);
      turn.endRound();
      return isMissed ? { ...board, again: [...again, card] } : board;
    },

    /** Before the first card is turned, a schedule may cut the stack down to the cards that are due. */
    pick({ card, isTurned }, { ids }, turn) {
      const { attempts, waiting } = turn.study;
      if (isTurned || attempts.length > 0 || !Array.isArray(ids)) return undefined;
      const byId = new Map([card, ...waiting].map((each) => [each.item.id, each]));
      const picked = [...new Set<string>(ids)].flatMap((id) => byId.get(id) ?? []);
      if (picked.length === 0) return undefined;
      turn.lineUp(picked);
      return deal(turn);
    },
  },

  view: ({ card, isTurned, again }, { phase, waiting, total }) => ({
    prompt: card.prompt,
    answer: isTurned ? card.answer : null,
    note: isTurned ? card.item.note : undefined,
    piles: {
      stack: waiting.length - again.length,
      again: again.length,
      good: total - waiting.length - Number(phase === 'playing'),
    },
  }),
});

import { isIntegerIn } from '../../engine/json.js';
import { MAX_SECONDS } from '../../engine/limits.js';
import type { Rules, Turn } from '../../engine/rules.js';
import { arePartners, takePair, type DeckCard } from './rules/deck.js';
import { options } from './rules/options.js';
import { withAttempt } from '../../study/rules/report.js';
import { leaders, playerNames } from '../../study/rules/players.js';
import { clear, deal, firstTable, playerAfter, reportOf, total } from './rules/table.js';
import type { Game, MemoryCard, MemoryTypes } from './rules/types.js';

export type { MemoryCard, MemoryPair, MemoryPlayer, MemoryTypes } from './rules/types.js';

export const memoryRules: Rules<MemoryTypes> = {
  name: 'parrot-memory',

  options,

  start: (turn) => begin(firstTable(turn.options), turn),

  moves: {
    deal: (game, { cards }, turn) =>
      game.phase === 'playing'
        ? undefined
        : deal(game.phase === 'over' ? clear(game) : game, cards, turn),

    flip(game, { index }, turn) {
      if (!canFlip(game, index)) return undefined;
      const { cards, turned } = game;
      const first = turned.length === 1 ? turned[0] : undefined;
      const moves = game.moves + 1;
      if (first === undefined) return { ...game, moves, turned: [index] };
      const tried = { ...game, moves, turned: [first, index] };
      const pairs = takePair(game.pairs, cards[first] as DeckCard, cards[index] as DeckCard);
      if (!pairs) return miss(tried, first);

      const found = score({ ...tried, pairs });
      return pairs.length ? found : win(found, turn);
    },

    again: (game, _move, turn) => (game.phase === 'over' ? begin(clear(game), turn) : undefined),

    clock: (game, { seconds }) =>
      game.phase === 'playing' && isIntegerIn(seconds, game.seconds + 1, MAX_SECONDS)
        ? { ...game, seconds }
        : undefined,
  },

  view: ({ phase, moves, seconds, cards, matched, turned, scores, turn }, { options }) => ({
    phase,
    moves,
    seconds,
    cards: cards.map(({ id }, index): MemoryCard => {
      if (matched[index]) return { status: 'matched', face: id };
      const isUp = turned.length === 1 && turned[0] === index;
      return isUp ? { status: 'up', face: id } : { status: 'down', face: null };
    }),
    ...(options.players && {
      players: playerNames(options.players).map((name, index) => ({
        name,
        pairs: scores[index] ?? 0,
      })),
      turn,
    }),
  }),
};

/** Whether there is such a card, face down. */
export const canFlip = ({ cards, matched, turned }: Game, index: unknown): index is number =>
  isIntegerIn(index, 0, cards.length - 1) &&
  !matched[index] &&
  !(turned.length === 1 && turned[0] === index);

/** Waits to be told how many cards to deal, unless the options say. */
const begin = (table: Game, turn: Turn<MemoryTypes>): Game =>
  deal(table, turn.options.cards, turn) ?? table;

const withTurned = (flags: readonly boolean[], { turned }: Game): boolean[] =>
  flags.map((was, index) => was || turned.includes(index));

/** A pair stays up, and whoever found it goes again. */
const score = (game: Game): Game => ({
  ...game,
  matched: withTurned(game.matched, game),
  scores: game.scores.map((pairs, player) => (player === game.turn ? pairs + 1 : pairs)),
});

/** The turn passes. The first card's pair was hard if its partner had already been seen. */
function miss(game: Game, first: number): Game {
  const { cards, seen, matched, pairs, hard } = game;
  const card = cards[first] as DeckCard;
  const isHard = cards.some(
    (other, index) =>
      index !== first && seen[index] && !matched[index] && arePartners(pairs, card, other),
  );
  return {
    ...game,
    seen: withTurned(seen, game),
    hard: isHard && !hard.includes(card.id) ? [...hard, card.id] : hard,
    turn: playerAfter(game, game.turn),
  };
}

function win(game: Game, turn: Turn<MemoryTypes>): Game {
  const { moves, seconds, cards, dealt, hard, scores } = game;
  const pairs = game.graded.pairs + dealt.length;
  const known = game.graded.known + dealt.filter(([{ id }]) => !hard.includes(id)).length;
  const attempts = dealt.reduce(
    (earlier, [{ id }]) =>
      withAttempt(earlier, { id, outcome: hard.includes(id) ? 'wrong' : 'right' }),
    game.attempts,
  );
  const won: Game = { ...game, phase: 'over', graded: { pairs, known }, attempts };
  turn.endRound({
    outcome: 'win',
    moves,
    seconds,
    cards: cards.length,
    hard,
    grade: known / pairs,
    ...(turn.options.players && { winners: leaders(scores), totals: total(game).scores }),
    ...(turn.round === turn.options.rounds && { report: reportOf(won) }),
  });
  return won;
}

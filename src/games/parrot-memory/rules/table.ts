import { isIntegerIn } from '../../../engine/json.js';
import { MAX_FACES, MIN_PAIRS } from '../../../engine/limits.js';
import type { Turn } from '../../../engine/rules.js';
import { makeDeck } from './deck.js';
import { drawAtRandom, drawInTurn } from '../../../study/rules/draw.js';
import { playerNames } from '../../../study/rules/players.js';
import { makeReport, type Report } from '../../../study/rules/report.js';
import type { Game, MemoryTypes, Tally } from './types.js';

export const MIN_CARDS = 2 * MIN_PAIRS;

/** The cards of the largest board that a deck of this many pairs can deal. */
export const mostCards = (pairs: number): number => 2 * Math.min(pairs, MAX_FACES);

export const isCount = (count: unknown, pairs: number): count is number =>
  isIntegerIn(count, MIN_CARDS, mostCards(pairs)) && count % 2 === 0;

const emptyTally = (players: readonly unknown[]): Tally => ({
  moves: 0,
  seconds: 0,
  dealt: [],
  hard: [],
  scores: players.map(() => 0),
});

const NO_CARDS = {
  phase: 'setup',
  cards: [],
  matched: [],
  seen: [],
  pairs: [],
  turned: [],
} as const;

export function firstTable({ faces, players = null }: MemoryTypes['options']): Game {
  const tally = emptyTally(playerNames(players));
  const deck = makeDeck(faces);
  return {
    ...NO_CARDS,
    ...tally,
    deck,
    waiting: [],
    turn: 0,
    opener: 0,
    graded: { pairs: 0, known: 0 },
    attempts: [],
    earlier: tally,
  };
}

/** This board and the earlier ones together. */
export const total = ({ earlier, moves, seconds, dealt, hard, scores }: Game): Tally => ({
  moves: earlier.moves + moves,
  seconds: earlier.seconds + seconds,
  dealt: [...new Set([...earlier.dealt, ...dealt])],
  hard: [...new Set([...earlier.hard, ...hard])],
  scores: scores.map((score, player) => score + (earlier.scores[player] ?? 0)),
});

export function reportOf(game: Game): Report {
  const items = game.deck.map(([{ id, face }, other]) => ({
    id,
    prompt: face,
    answer: other.face,
  }));
  return makeReport(items, game.attempts, total(game).seconds);
}

export const playerAfter = ({ scores }: Game, player: number): number =>
  player + 1 < scores.length ? player + 1 : 0;

/** Takes a finished board away. The players take turns to begin. */
export function clear(game: Game): Game {
  const opener = playerAfter(game, game.opener);
  return {
    ...game,
    ...NO_CARDS,
    ...emptyTally(game.scores),
    turn: opener,
    opener,
    earlier: total(game),
  };
}

export function deal(table: Game, wanted: unknown, turn: Turn<MemoryTypes>): Game | undefined {
  const { deck } = table;
  const count = wanted === 'all' ? mostCards(deck.length) : wanted;
  if (!isCount(count, deck.length)) return undefined;
  const draw = turn.options.draw === 'cycle' ? drawInTurn : drawAtRandom;
  const { pairs, waiting } = draw(deck, count / 2, turn.random, table.waiting);
  const cards = turn.random.shuffle(pairs.flat());
  const none = cards.map(() => false);
  turn.startRound();
  return {
    ...table,
    phase: 'playing',
    cards,
    pairs,
    dealt: pairs,
    waiting,
    matched: none,
    seen: none,
  };
}

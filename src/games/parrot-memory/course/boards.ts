// A long memory game has too many flips for an LMS to keep. But all that lasts of a cleared board
// is its summary, and from that a way to play it can be found which comes to the very same.
import { sameJson } from '../../../engine/json.js';
import type { Match } from '../../../engine/match.js';
import { openRecord } from '../../../engine/record.js';
import type { GameRecord, Move } from '../../../engine/rules.js';
import { memoryRules, type MemoryTypes } from '../rules.js';
import type { Game } from '../rules/types.js';

type MemoryMove = MemoryTypes['move'];
/** The places of two cards on the board. */
type Try = readonly [number, number];

/** It stands among a record's moves for all those of one board. */
interface Summary extends Move {
  readonly type: 'board';
  readonly misses: number;
  readonly seconds: number;
  /** The hard pairs, by their places among those dealt. */
  readonly hard: readonly number[];
  readonly scores: readonly number[];
}

const isSummary = (move: Move): move is Summary => move.type === 'board';

const beginning = (record: GameRecord): Match<MemoryTypes> =>
  openRecord(memoryRules, { ...record, moves: [] });

const summarize = ({ moves, seconds, dealt, hard, scores }: Game): Summary => ({
  type: 'board',
  misses: moves / 2 - dealt.length,
  seconds,
  hard: hard.map((id) => dealt.findIndex(([card]) => card.id === id)),
  scores,
});

/** A record's moves, with a summary for each cleared memory board that can be played from one. */
export function summarizeBoards(record: GameRecord): readonly Move[] {
  const match = beginning(record);
  const kept: Move[] = [];
  let board = { dealt: match.game, start: 0 };
  for (const move of record.moves as MemoryMove[]) {
    match.play(move);
    // Only the latest reading of the clock counts.
    const clock = move.type === 'clock' ? kept.findLastIndex(({ type }) => type === 'clock') : -1;
    if (clock >= board.start) kept.splice(clock, 1);
    kept.push(move);
    if (move.type === 'deal' || move.type === 'again') {
      board = { dealt: match.game, start: kept.length };
    } else if (match.game.phase === 'over' && canBeReplayed(board.dealt, match)) {
      kept.splice(board.start, Infinity, summarize(match.game));
    }
  }
  return kept;
}

/** The record, with moves in place of each summary. */
export function replayBoards(record: GameRecord): GameRecord {
  if (!record.moves.some(isSummary)) return record;
  const match = beginning(record);
  for (const move of record.moves) {
    const moves = isSummary(move) ? movesFor(move, match.game) : [move as MemoryMove];
    moves.forEach((each) => match.play(each));
  }
  return { ...record, moves: match.moves };
}

/** Cards that look alike, or teams that hardly missed, can defeat `movesFor`, so the rules judge. */
function canBeReplayed(dealt: Game, { game: cleared, options }: Match<MemoryTypes>): boolean {
  // A flip draws nothing at random, and asks no more of its turn than this.
  const turn = { options, endRound() {} } as unknown as Parameters<typeof memoryRules.start>[0];
  const summary = summarize(cleared);
  let game: Game | undefined = dealt;
  for (const move of movesFor(summary, dealt)) {
    game &&= memoryRules.moves[move.type](game, move as never, turn);
  }
  return game?.phase === 'over' && sameJson(summarize(game), summary);
}

/** Moves that clear a board as its summary says. */
function movesFor({ misses, seconds, hard, scores }: Summary, game: Game): MemoryMove[] {
  const { cards, dealt, turn } = game;
  const places = dealt.map(([one, other]): Try => [cards.indexOf(one), cards.indexOf(other)]);
  const pairs = [
    ...hard.map((index) => places[index] as Try),
    ...places.filter((_, index) => !hard.includes(index)),
  ];
  const shares = scores.length ? scores : [pairs.length];
  const tries: Try[] = [];
  let found = 0;
  for (let miss = 0; miss <= misses; miss++) {
    // Each player finds all their pairs in their last turn.
    if (miss > misses - shares.length) {
      const count = shares[(turn + miss) % shares.length] ?? 0;
      tries.push(...pairs.slice(found, (found += count)));
    }
    if (miss < misses) tries.push(missNumber(miss, pairs, hard.length));
  }
  const flips = tries.flat().map((index): MemoryMove => ({ type: 'flip', index }));
  return seconds ? [{ type: 'clock', seconds }, ...flips] : flips;
}

/**
 * A pair is hard once its second card is missed after its first was seen. So the first miss shows
 * a card of the first hard pair, each next one spoils a pair and shows the next, and the rest turn
 * only the first cards of the pairs that are found last.
 */
function missNumber(miss: number, pairs: readonly Try[], hardCount: number): Try {
  const card = (pair: number, side: 0 | 1): number => pairs.at(pair)?.[side] ?? -1;
  if (miss > hardCount) return [card(-1, 0), card(-2, 0)];
  if (miss === 0) return [card(0, 0), card(1, 0)];
  return [card(miss - 1, 1), card(miss < pairs.length ? miss : -2, 0)];
}

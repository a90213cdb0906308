import type { Outcome, Rules } from '../../engine/rules.js';

export interface CoinTypes {
  options: object;
  game: { phase: 'ready' };
  move: { type: 'toss' };
  view: { phase: 'ready' };
  result: { outcome: Outcome };
  events: { 'coin-land': { side: string } };
}

export const coinRules: Rules<CoinTypes> = {
  name: 'coin-toss',
  options: {},
  start: () => ({ phase: 'ready' }),
  moves: {
    toss(game, _move, turn) {
      turn.startRound();
      turn.endRound({ outcome: turn.random.pick(['win', 'loss'] as const) });
      return game;
    },
  },
  view: (game) => game,
};

// Records of long games, for the benchmarks that open them.
import { Match, readOptions } from '../../dist/rules.js';

export const blackjackMove = ({ actions }) => ({
  type: actions.includes('stand') ? 'stand' : actions[0],
  ...(actions[0] === 'insure' && { yes: false }),
});

export const colorMoves = (_match, step) => [{ type: 'guess', index: step % 3 }, { type: 'next' }];

/** Plays so many moves, each the first of the `candidates` that is allowed. */
export function recordOf(length, [rules, options, candidates]) {
  const match = new Match(rules, 'bench', {
    ...readOptions(rules.options, options).values,
    rounds: null,
  });
  for (let step = 0; step < length; step++) {
    if (!candidates(match, step).some((move) => match.play(move)))
      throw new Error(`${rules.name} is stuck.`);
  }
  return { format: 1, game: rules.name, seed: 'bench', options, moves: match.moves };
}

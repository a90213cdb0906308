import { readingTime } from '../../language/reading-time.js';
import type { Played } from '../../store/definition.js';
import type { Step } from '../../store/timeline.js';
import type { MemoryValues } from './options.js';
import type { MemoryCard, MemoryTypes } from './rules.js';

export const USUAL_FLIP_DELAY = 1000;

/** The rules turn a wrong pair back at once. Here it stays up for `flip-delay`, or to be read. */
export function memorySteps({
  move,
  after,
  options,
  view,
}: Played<MemoryTypes, MemoryValues>): Step<MemoryTypes['view']>[] {
  if (move.type !== 'flip') return after.phase === 'playing' ? [{ cue: 'deal' }] : [];
  const flip = { cue: 'flip' };
  if (after.turned.length === 1) return [flip];
  if (after.matched[move.index]) return [flip, { cue: 'match' }];
  const cards = withTryUp(view(after).cards, after);
  const reading = readingTime(after.cards[move.index]?.face.text ?? '');
  const milliseconds = options.flipDelay ?? Math.max(USUAL_FLIP_DELAY, reading);
  return [flip, { cue: 'miss', view: { cards }, milliseconds }];
}

/** The cards, with those of the latest try face up. */
const withTryUp = (cards: readonly MemoryCard[], game: MemoryTypes['game']): MemoryCard[] =>
  cards.map((card, index) =>
    game.turned.includes(index) ? { status: 'up', face: game.cards[index]?.id ?? null } : card,
  );

import type { Played } from '../../../store/definition.js';
import type { BlackjackTypes } from '../rules/types.js';
import { step, type TableStep } from '../steps.js';

/** Keeps a press that was meant for one question from answering the next. */
const PAUSE = 400;

/** A drill shows each hand whole, and each verdict at once. */
export function drillSteps(played: Played<BlackjackTypes, unknown>): TableStep[] {
  const { move, after, result } = played;
  if (move.type === 'leave') return [];
  const view = played.view(after);
  if (result) return [{ ...step(view, [], PAUSE), cue: undefined }];
  const news: TableStep['news'] = [
    [0, view.hands[0]?.cards ?? []],
    ['dealer', view.dealer.cards.slice(0, 1)],
  ];
  return [step(view, news, PAUSE)];
}

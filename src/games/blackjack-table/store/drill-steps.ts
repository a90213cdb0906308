import type { Played } from '../../../store/definition.js';
import type { BlackjackTypes } from '../rules/types.js';
import { step, type TableStep } from '../steps.js';

/** Keeps a press that was meant for one question from answering the next. */
const PAUSE = 400;

/** A drill shows each hand whole, and each verdict at once. */
export function drillSteps(played: Played<BlackjackTypes, unknown>): TableStep[] {
  const { after, result } = played;
  const view = played.view(after);
  const outcome = view.hands[0]?.outcome ?? undefined;
  // A round's end has its outcome for a cue. In practice no round ends.
  if (result || (outcome && view.practice))
    return [{ ...step(view, [], PAUSE), cue: result ? undefined : outcome }];
  if (view.phase !== 'playing') return [];
  const news: TableStep['news'] = [
    [0, view.hands[0]?.cards ?? []],
    ['dealer', view.dealer.cards.slice(0, 1)],
  ];
  return [step(view, news, PAUSE)];
}

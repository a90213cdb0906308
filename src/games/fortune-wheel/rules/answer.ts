import { isObject } from '../../../engine/json.js';
import { refuse } from '../../../engine/options.js';
import {
  asId,
  faultInExtras,
  tidyAnswer,
  type AnswerExtras,
} from '../../../promotions/rules/answer.js';
import type { Slice } from './slices.js';

/** A server's decision. */
export interface WheelAnswer extends AnswerExtras {
  /** The id of a slice that is on the wheel. */
  readonly prize: string;
}

/** A server's reply as it is recorded. Refuses a bad one. */
export function readAnswer(reply: unknown, slices: readonly Slice[]): WheelAnswer {
  const answer = tidyAnswer(reply, ({ prize }) => ({ prize: asId(prize) }));
  const fault = faultInAnswer(answer, slices);
  return fault ? refuse(fault) : (answer as WheelAnswer);
}

/** Says what is wrong with an answer that is already JSON, if anything is. */
export function faultInAnswer(answer: unknown, slices: readonly Slice[]): string | undefined {
  if (!isObject(answer)) return 'it must be {prize} or {refuse}';
  return slices.some(({ id }) => id === answer.prize)
    ? faultInExtras(answer)
    : 'prize must be the id of a slice on the wheel';
}

import { keepsHalf } from '../../content/rules/edits.js';
import { atFace, type Face } from '../../content/rules/faces.js';
import { refuseContent } from '../../content/rules/refusal.js';
import type { Random } from '../../engine/random.js';
import { MAX_CODE_LENGTH, type AnswerExtras } from './answer.js';

export interface Coupon {
  readonly code: string;
  /** The words of the slice or symbol that won it, if there are any. */
  readonly prize: string;
  readonly round: number;
}

/** What a game's spins have given so far. */
export interface Awards {
  /** The latest with different codes, oldest first. */
  readonly coupons: readonly Coupon[];
  readonly answersLength: number;
}

export const NO_AWARDS: Awards = { coupons: [], answersLength: 0 };

const MAX_COUPONS = 100;
/** A server's answers are recorded, so a game finishes before they make its record too long. */
const MAX_ANSWERS_LENGTH = 1_000_000;

/** A weight of 0 takes a prize out of the draw, as when it has sold out. */
export const inStock = (faces: readonly Face[]): Face[] =>
  faces.filter(({ weight }) => weight !== 0);

export function checkCode(face: Face, index: number): void {
  if ((face.code ?? '').length <= MAX_CODE_LENGTH) return;
  refuseContent('longCode', { ...atFace(face, index), max: MAX_CODE_LENGTH });
}

/** The index of one of some chances, which add up to 1. */
export function drawByChance(chances: readonly number[], random: Random): number {
  let rest = random.fraction();
  let index = 0;
  while (index < chances.length - 1 && (rest -= chances[index] as number) >= 0) index++;
  return index;
}

/** A code that is won again is one coupon, in its later place. */
export const withCoupon = <Each extends Coupon>(
  coupons: readonly Each[],
  won: Each,
): readonly Each[] => [...coupons.filter(({ code }) => code !== won.code), won].slice(-MAX_COUPONS);

/** Settles one spin. A server's code takes the place of that of the face which has won. */
export function award(
  { coupons, answersLength }: Awards,
  { round, won, answer }: { round: number; won?: Face; answer?: AnswerExtras },
): { extras: AnswerExtras; awards: Awards; isRecordFull: boolean } {
  const { message, data } = answer ?? {};
  const code = answer?.code?.trim() || won?.code;
  if (code) coupons = withCoupon(coupons, { code, prize: won?.text ?? won?.alt ?? '', round });
  if (answer) answersLength += JSON.stringify(answer).length;
  return {
    extras: {
      ...(message && { message }),
      ...(code && { code }),
      ...(data !== undefined && { data }),
    },
    awards: { coupons, answersLength },
    isRecordFull: answersLength > MAX_ANSWERS_LENGTH,
  };
}

export const isEditOf = (one: readonly Face[] | null, other: readonly Face[] | null): boolean =>
  keepsHalf(one, other, ({ id }) => id);

export const hasCoupons = (faces: readonly Face[] | null): boolean =>
  !!faces?.some(({ code }) => code);

import { contentKindOf, type Draft } from './draft.js';
import { fitIn } from './fit.js';
import {
  codeOf,
  isFilled,
  isLoss,
  isWritten,
  sampleId,
  showsSomething,
  SIDES,
  type Row,
} from './rows.js';

/** Something that a game takes without complaint, but that its author is unlikely to mean. */
export interface Surprise {
  readonly code:
    | 'textWaiting'
    | 'emptyList'
    | 'sampleRows'
    | 'unmatched'
    | 'leftOut'
    | 'winsWithoutCoupon'
    | 'lossesWithCoupon';
  /** The indexes of the rows that it is about. */
  readonly rows: readonly number[];
}

export function surprisesIn(draft: Draft): Surprise[] {
  const { rows, typed } = draft;
  const kind = contentKindOf(draft.game);
  if (!kind) return [];
  const hasCodes = kind === 'prizes' && rows.some(codeOf);
  const isPair = (row: Row): boolean => SIDES.every((side) => showsSomething(row[side]));
  const hasPairs = kind === 'pairs' && rows.some(isPair);
  const { suits, unusable } = fitIn(draft.game, draft);
  const where = (
    code: Surprise['code'],
    test: (row: Row, index: number) => unknown,
  ): Surprise[] => {
    const found = rows.flatMap((row, index) => (isFilled(row) && test(row, index) ? index : []));
    return found.length ? [{ code, rows: found }] : [];
  };
  return [
    ...(isWritten(typed) ? [{ code: 'textWaiting', rows: [] } as const] : []),
    ...(rows.some(isFilled) ? [] : [{ code: 'emptyList', rows: [] } as const]),
    ...where('sampleRows', (row) => draft.isSample || row.id === sampleId(row)),
    ...where('unmatched', (row, index) => hasPairs && !isPair(row) && !unusable.includes(index)),
    ...where('leftOut', (_, index) => hasPairs && suits && unusable.includes(index)),
    ...where(
      'winsWithoutCoupon',
      (row) => hasCodes && !codeOf(row) && !row.prompt.outcome && !isLoss(row, hasCodes),
    ),
    ...where('lossesWithCoupon', (row) => hasCodes && codeOf(row) && isLoss(row, hasCodes)),
  ];
}

import type { Face } from '../../../content/rules/faces.js';
import type { Lms } from './lms.js';

const MAX_RESPONSE_LENGTH = 255;
const MAX_SLUG_LENGTH = 60;

/** An interaction's id may hold no spaces, and some systems take only ASCII. */
const slug = (words: string): string =>
  (
    words
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? []
  )
    .join('-')
    .slice(0, MAX_SLUG_LENGTH);

const wordsOf = ({ text, alt, image, audio }: Face): string =>
  text ?? alt ?? (image ?? audio ?? '').replace(/^(data:\w+).*/s, '$1');

/** Adds an interaction with a wrong result for each hard pair of a board. */
export function reportHardPairs(lms: Lms, ids: readonly string[], deck: readonly Face[]): void {
  const count = lms.get('cmi.interactions._count');
  // Interactions are optional in SCORM 1.2.
  if (count === '') return;
  const allIds = [...new Set(deck.map(({ id }) => id))];
  ids.forEach((id, index) => {
    const sides = deck.filter((face) => face.id === id).map(wordsOf);
    const words = (sides.join(' = ') || id).slice(0, MAX_RESPONSE_LENGTH).replace(/\p{Cs}/gu, '');
    const name = ['pair', allIds.indexOf(id) + 1, slug(sides[0] ?? id)].filter(Boolean).join('-');
    const interaction = `cmi.interactions.${Number(count) + index}`;
    lms.set(`${interaction}.id`, name);
    lms.set(`${interaction}.type`, 'fill-in');
    lms.set(`${interaction}.correct_responses.0.pattern`, words);
    lms.set(`${interaction}.student_response`, words);
    lms.set(`${interaction}.result`, 'wrong');
  });
}

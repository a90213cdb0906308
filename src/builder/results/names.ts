// Which of the class a typed name stands for. What is in doubt is left to the teacher.
import { tidyName } from '../../engine/results/code.js';

/** A name a line, as a spreadsheet's columns or a numbered list give them; or one line with commas. */
export function readClass(typed: string): string[] {
  const lines = typed.trim().split(/\n/.test(typed.trim()) ? '\n' : /[,;、،]/);
  return [...new Set(lines.map((line) => tidyName(line.replace(/^\s*\d+[.)\t]/, ''))))].filter(
    Boolean,
  );
}

const partsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name];

/** The same whatever a name's case, accents, punctuation and order. */
export const foldName = (name: string): string => partsOf(name).sort().join(' ');

const isWithin = (some: readonly string[], all: readonly string[]): boolean =>
  some.every((part) => all.includes(part));

/** Gives a function that finds the one pupil whom a name can mean, if there is just one. */
export function pupilFinder(names: readonly string[]): (typed: string) => string | undefined {
  const pupils = names.map((name) => ({ name, parts: partsOf(name) }));
  return (typed) => {
    if (names.includes(typed)) return typed;
    const own = partsOf(typed);
    const same = pupils.filter(
      ({ parts }) =>
        parts.join('') === own.join('') || (isWithin(own, parts) && isWithin(parts, own)),
    );
    const fitting = same.length
      ? same
      : pupils.filter(({ parts }) => isWithin(own, parts) || isWithin(parts, own));
    return fitting.length === 1 ? fitting[0]?.name : undefined;
  };
}

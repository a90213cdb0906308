import { tidy, type GridCell } from '../../grid.js';
import { cellOf } from '../inline.js';
import { styleOf } from '../office.js';
import { childOf, childrenOf, element, textOf, type XmlElement } from '../xml.js';

/** What XML can't hold, such as a carriage return, is written as `_x000D_`. It may double a real one. */
export const unescaped = (text: string): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r+\n/g, '\n');

const wordsOf = (run: XmlElement): string => unescaped(textOf(childOf(run, 't')));

/** A shared or inline string. Rich text keeps what a face can show, so that 2³ isn't read as 23. */
export function readString(item: XmlElement): GridCell {
  const runs = childrenOf(item, 'r');
  const spans = runs.map((run) => element('span', [wordsOf(run)], { style: styleOf(run) }));
  const rich = runs.length > 0 ? cellOf(element('td', spans)) : undefined;
  return rich?.markup ? rich : { text: tidy([item, ...runs].map(wordsOf).join('')) };
}

import { Parser } from 'htmlparser2';
import { MAX_MARKUP_DEPTH, type Markup } from '../../content/rules/markup.js';
import { BREAK, toWords } from '../../content/children/inline.js';
import { tidy, type GridCell } from '../grid.js';

const KEPT = /^(b|i|em|strong|sub|sup|ruby|rt)$/;
const BREAKS_LINE = /^(br|hr|p|div|li|tr|h[1-6])$/;
const UNSHOWN = /^(script|style|rp)$/;

/** A field of HTML as words with the markup that a face may have, and its first picture. */
export function readHtml(html: string): GridCell {
  const words: Markup[number][] = [];
  /** Where each open element's content goes. */
  const open = [words];
  let picture: Pick<GridCell, 'image' | 'alt'> | undefined;
  const add = (node: Markup[number]): void => void open.at(-1)?.push(node);

  new Parser({
    onopentag(tag, { src, alt }) {
      if (tag === 'img' && src) picture ??= { image: src, alt };
      if (BREAKS_LINE.test(tag)) add(BREAK);
      const isKept = KEPT.test(tag) && open.length < MAX_MARKUP_DEPTH;
      const children = isKept || UNSHOWN.test(tag) ? [] : (open.at(-1) ?? words);
      if (isKept) add({ tag, children });
      open.push(children);
    },
    ontext: (text) => add(text.normalize()),
    onclosetag(tag) {
      open.pop();
      if (BREAKS_LINE.test(tag)) add(BREAK);
    },
  }).end(html);

  const { text = '', markup } = toWords(words);
  return { text: tidy(text), markup, ...picture };
}

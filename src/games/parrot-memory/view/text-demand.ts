import type { Face } from '../../../content/rules/faces.js';
import { LINE_HEIGHT } from '../../../content/view/caption-fit.js';
import { isWordy } from '../../../content/view/face.js';
import type { Demand, Room, Size } from './board-shape.js';

/** A text longer than this, in ems, doesn't set the size of the cards: it is enlarged instead. */
const LONGEST_TEXT = 85;
/** A word longer than this, in ems, doesn't widen the cards: it is hyphenated instead. */
const LONGEST_WORD = 22;
/** Width over height of a card of words at its widest. */
const WIDEST = 3.6;
const SPACE = 0.36;
/** The height, in pixels, of a card that is easy to tap. */
const LEAST_HEIGHT = 44;
/** Text of this many ems reads well enough that a larger card matters more. */
const AMPLE = 1.35;
/** Where a line may break: at a space or a hyphen, or between letters of scripts with no spaces. */
const WORD =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff]|[^\s\u00ad\u0e00-\u0eff\u2e80-\u9fff-]*[-\u00ad]|[^\s\u00ad\u0e00-\u0eff\u2e80-\u9fff-]+/g;

/** A face's text, measured in ems. */
interface MeasuredText {
  /** Each word's width, and the width of the space before it. */
  readonly words: readonly { width: number; space: number }[];
  readonly longest: number;
  readonly length: number;
  /** The lines that its markup adds. */
  readonly extraLines: number;
  /** The part of the card's height that isn't its picture's. */
  readonly share: number;
}

export const leastFontSize = (em: number): number => Math.max(12, 0.6 * em);

/** The room for text on a card, inside the border and padding that its styles give it. */
const inset = ({ width, height }: Size): number => 0.1 * Math.min(width, height) + 4;

function measure(face: Face, pen: CanvasRenderingContext2D): MeasuredText {
  const text = face.text ?? '';
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    width: pen.measureText(word).width / 100,
    space: text[index - 1] === ' ' ? SPACE : 0,
  }));
  return {
    words,
    longest: Math.max(0, ...words.map(({ width }) => width)),
    length: words.reduce((sum, { width, space }) => sum + width + space, 0),
    extraLines: JSON.stringify(face.markup ?? []).match(/"tag":"(br|mfrac|mtr)"/g)?.length ?? 0,
    share: !face.image ? 1 : isWordy(text) ? 1 / 2 : 2 / 7,
  };
}

function heightOf({ words, extraLines, share }: MeasuredText, lineWidth: number): number {
  let lines = 0;
  let used = Infinity;
  for (const { width, space } of words) {
    const fits = used + space + width <= lineWidth;
    if (!fits) lines += Math.ceil(width / lineWidth);
    used = fits ? used + space + width : width % lineWidth;
  }
  return ((lines + extraLines) * LINE_HEIGHT) / share;
}

/** What the words of a board ask of its cards, measured in the page's typeface. */
export class TextDemand {
  readonly #texts: readonly MeasuredText[];
  readonly #hasLongerText: boolean;

  constructor(faces: readonly Face[], fontFamily: string) {
    const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    pen.font = `700 100px ${fontFamily}`;
    const texts = faces.filter(({ text }) => text).map((face) => measure(face, pen));
    this.#texts = texts.filter(({ length }) => length <= LONGEST_TEXT);
    this.#hasLongerText = this.#texts.length < texts.length;
  }

  /** The font size of the text that fits a card worst, up to `most`. */
  smallestSize(card: Size, most: number): number {
    const [width, height] = [card.width - inset(card), card.height - inset(card)];
    let size = most;
    for (const text of this.#texts) {
      size = Math.min(size, width / Math.min(text.longest, LONGEST_WORD));
      while (size > 1 && size * heightOf(text, width / size) > height) size *= 0.95;
    }
    return size;
  }

  /** Adds the demands of the words to those of pictures. */
  in(room: Room, pictures: Demand): Demand {
    const least = leastFontSize(room.em);
    const longest = Math.min(LONGEST_WORD, Math.max(0, ...this.#texts.map((text) => text.longest)));
    const length = this.#hasLongerText
      ? LONGEST_TEXT / 2
      : Math.max(0, ...this.#texts.map((text) => text.length));
    // A long text reads badly in lines of a word or two.
    const line = Math.max(longest, Math.min(length, Math.sqrt(2 * length)));
    const margin = (width: number): number => inset({ width, height: Math.min(width, 6 * least) });
    const leastWidth = line * least + margin(line * least);
    const heights = (width: number): number[] =>
      this.#texts.map((text) => heightOf(text, (width - margin(width)) / least));
    return {
      widest: Math.max(pictures.widest, Math.min(line / 2, WIDEST)),
      tallest: Math.min(pictures.tallest, Math.max(5 / line, 0.6)),
      leastWidth: Math.max(pictures.leastWidth, leastWidth),
      leastHeight: (width) => {
        const text = least * Math.max(this.#hasLongerText ? 4 * LINE_HEIGHT : 0, ...heights(width));
        return Math.max(LEAST_HEIGHT, text + inset({ width, height: text / 0.9 + 4 }) + 1);
      },
      worth: (card) => this.smallestSize(card, AMPLE * room.em) * Math.sqrt(pictures.worth(card)),
    };
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Face } from '../rules/faces.js';

/** What a face is called: its words, or else its picture's file name. An embedded one has none. */
export const faceName = ({ text, alt, image = '' }: Face): string =>
  text ?? alt ?? /^(?!data:)(?:[^?#]*\/)?([^?#.]*)/.exec(image)?.[1] ?? '';

/** Draws an author's faces, styled by `faceStyles`. A picture that won't load gives way to text. */
export class FaceView {
  readonly #broken = new Set<string>();

  /** @param game Hears of each broken address once, and updates its host in doing so. */
  constructor(private readonly game: { fail(code: 'content', message: string): void }) {}

  /** @param name Stands for the picture, for a screen reader and if it fails to load. */
  render(face: Face, name = faceName(face)): TemplateResult {
    const { image, alt, lang } = face;
    const hasPicture = image && !this.#broken.has(image);
    const text = hasPicture ? face.text : name;
    return html`
      <span class="face" lang=${lang ?? nothing}>
        ${
          hasPicture
            ? html`<img
                src=${image}
                alt=${alt ?? (text ? '' : name)}
                draggable="false"
                @error=${() => this.#fail(image)}
              />`
            : nothing
        }
        ${text ? caption(text) : nothing}
      </span>
    `;
  }

  /** Fetches a picture before it is shown, without putting it in the DOM. */
  preload({ image }: Face): void {
    if (image) Object.assign(new Image(), { onerror: () => this.#fail(image), src: image });
  }

  #fail(image: string): void {
    if (this.#broken.has(image)) return;
    this.#broken.add(image);
    this.game.fail(
      'content',
      `The picture "${image.slice(0, 200)}" didn't load: check its address.`,
    );
  }
}

/** Sizes text from an estimate of its width, so that fitting it never has to measure the page. */
function caption(text: string): TemplateResult {
  const width = estimateWidth(text);
  const word = Math.max(...text.split(' ').map(estimateWidth));
  // A lone emoji or number may fill the box, but words look best at much the same size.
  const largest = width < 1.6 ? 80 : 30;
  const sizes = `--_fill:${100 / Math.sqrt(1.8 * width)};--_word:${word};--_largest:${largest}cqi`;
  return html`<span class="caption"><span dir="auto" .style=${sizes}>${text}</span></span>`;
}

/** Emoji that are joined, toned or paired into a flag are drawn as one. */
const GLYPH = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gsu;

/** In ems of a wide, bold typeface. */
function estimateWidth(text: string): number {
  let width = 0;
  for (const [glyph] of text.matchAll(GLYPH)) {
    if (/[MWm\u2190-\uffff]/.test(glyph)) width += 1.2;
    else if (/[\p{Lu}w]/u.test(glyph)) width += 0.82;
    else width += /[fijlrt .,']/.test(glyph) ? 0.44 : 0.7;
  }
  return width;
}

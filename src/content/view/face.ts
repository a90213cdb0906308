import { html, nothing, type TemplateResult } from 'lit';
import { faceName, type Side } from '../rules/faces.js';
import { FaceMedia } from './face-media.js';

/** Whether a caption takes as much of the face as its picture does. */
export const isWordy = (text: string): boolean => text.length > 20;

/** In ems: an emoji, a number or a letter or two, which may be drawn large. */
const BRIEF_WIDTH = 1.6;

/** Faces that stand together are drawn large only if all can be, or "ox" would dwarf "cat". */
export const areBrief = (faces: readonly Side[]): boolean =>
  faces.every(({ text = '' }) => estimateWidth(text) < BRIEF_WIDTH);

/** A function, so that a game which draws no faces of this kind leaves it out of its file. */
export const speaker = (): TemplateResult => html`
  <svg class="speaker" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M3 9.5v5h4l5 4v-13l-5 4z" fill="currentColor" />
    <path d="M15.5 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12" />
  </svg>
`;

/** Draws an author's faces, styled by `faceStyles`. Until a picture has loaded, its name stands in. */
export class FaceView extends FaceMedia {
  /** @param name Stands for a picture or a sound, for a screen reader and if it fails to load. */
  render(face: Side, name = faceName(face)): TemplateResult {
    const { text, image, audio, lang } = face;
    const hasPicture = image && !this.broken.has(image);
    const isSound = !image && !text && audio && !this.broken.has(audio);
    const needsName = !isSound && !(hasPicture && this.loaded.has(image));
    const words = text ?? (needsName ? name : '');
    return html`
      <span
        class="face ${hasPicture && !text ? 'pictured' : ''}"
        lang=${lang ?? nothing}
        translate="no"
      >
        ${hasPicture ? this.#picture(image, face.alt ?? (text ? '' : name)) : nothing}
        ${isSound ? speaker() : nothing} ${words ? this.#caption(words, face) : nothing}
      </span>
    `;
  }

  override preload(face: Side): void {
    if (face.markup) this.rich.request();
    super.preload(face);
  }

  #picture(image: string, alt: string): TemplateResult {
    const onLoad = (): void => {
      this.loaded.add(image);
      this.host.requestUpdate();
    };
    return html`<img
      src=${this.pictureAddress(image)}
      alt=${alt}
      draggable="false"
      @load=${onLoad}
      @error=${() => this.broken.add('picture', image)}
    />`;
  }

  /** Sizes text from an estimate of its width, so that fitting it needn't measure the page. */
  #caption(text: string, face: Side): TemplateResult {
    const { markup, dir = 'auto' } = face;
    const width = estimateWidth(text);
    const word = Math.max(...text.split(' ').map(estimateWidth));
    const sizes = `--_fill:${100 / Math.sqrt(1.8 * width)};--_word:${word}`;
    const built = markup && this.rich.request()?.renderMarkup(markup);
    // The two are different elements, so that whoever has fitted the plain one fits the other anew.
    const words = built
      ? html`<span dir=${dir} .style=${sizes}>${built}</span>`
      : html`<span class=${width < BRIEF_WIDTH ? 'brief' : ''} dir=${dir} .style=${sizes}
          >${text}</span
        >`;
    return html`<span class="caption" ?data-wordy=${isWordy(text)}>${words}</span>`;
  }
}

/** Emoji that are joined, toned or paired into a flag are drawn as one. */
const GLYPH = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gsu;

/** In ems of a wide, bold typeface. */
export function estimateWidth(text: string): number {
  let width = 0;
  for (const [glyph] of text.matchAll(GLYPH)) {
    if (/[MWm\u2190-\uffff]/.test(glyph)) width += 1.2;
    else if (/[\p{Lu}w]/u.test(glyph)) width += 0.82;
    else width += /[fijlrt .,']/.test(glyph) ? 0.44 : 0.7;
  }
  return width;
}

import { inkOn } from '../../../design/ink.js';
import { faceName } from '../../../content/rules/faces.js';

import type { FaceMedia } from '../../../content/view/face-media.js';
import type { Reporter } from '../../../content/view/media.js';
import { SAMPLE_SLICES, type Slice } from '../rules/slices.js';
import type { Wedge } from '../store/dial.js';
import { MOST_TOLD_APART, type Sector } from './disc.js';
import { evenOut, fitLabel } from './label-fit.js';
import type { Text, WheelKey } from './text.js';

const CUSTOM_PROPERTY = /^var\(\s*([\w-]+)\s*,?(.*)\)$/is;
const TONES = 8;
/** Slices that can't be told apart share a tone with their neighbours, in so many bands. */
const BANDS = 24;
/** An emoji that opens a label, or is all of it, is drawn as its picture. */
const OPENING_EMOJI =
  /^(?:\p{RI}{2}|(?:\p{EPres}|\p{ExtPict}\ufe0f)(?:[\p{M}\p{EMod}]|\u200d.)*)(?= |$)/u;

/** Works out how each slice looks: its name, its colours, its picture and the fit of its words. */
export class Sectors {
  #latest: { key: string; sectors: readonly Sector[] } | undefined;
  #pictured: readonly Slice[] = [];
  /** Each slice's place among the author's. */
  #numbers = new Map<Slice, number>();
  /**
   * Black or white, for each colour that an author has given; `null` if it is no colour, and empty
   * for a custom property that isn't set yet.
   */
  readonly #inks = new Map<string, string | null>();

  constructor(
    private readonly host: Element,
    private readonly faces: FaceMedia,
    private readonly game: Reporter,
    private readonly text: Text,
  ) {}

  /** @param number Its place among the author's slices, for a picture that has no name. */
  nameOf(slice: Slice, number: number): string {
    if (SAMPLE_SLICES.includes(slice)) return this.text(slice.id as WheelKey);
    return faceName(slice) || this.text('slice', { number });
  }

  /** The same list for as long as nothing about it changes. */
  of(wedges: readonly Wedge[], all: readonly Slice[]): readonly Sector[] {
    const isNew = all !== this.#pictured;
    if (isNew) {
      all.forEach((slice, index) => this.#prepare(slice, index));
      this.#numbers = new Map(all.map((slice, index) => [slice, index + 1]));
    }
    this.#pictured = all;

    const contents = wedges.map((wedge) =>
      this.#contentOf(wedge, this.#numbers.get(wedge.slice) ?? 0),
    );
    const key = contents.map(({ wedge, name, image }) => [wedge.width, name, image?.length]).join();
    if (!isNew && key === this.#latest?.key) return this.#latest.sectors;

    const labels = evenOut(
      contents.map(({ wedge, words, emoji, image }) =>
        fitLabel(words, !!(emoji ?? image), wedge.width),
      ),
    );
    const sectors = contents.map((content, index) => ({
      ...content,
      label: labels[index] as Sector['label'],
      paint: this.#paintOf(content.wedge.slice, index, wedges.length),
    }));
    this.#latest = { key, sectors };
    return sectors;
  }

  #prepare(slice: Slice, index: number): void {
    this.faces.preload(slice);
    const { color } = slice;
    if (!color || this.#inks.has(color)) return;
    const [, property, fallback = ''] = CUSTOM_PROPERTY.exec(color) ?? [];
    const value = property
      ? getComputedStyle(this.host).getPropertyValue(property) || fallback
      : color;
    // Words such as `inherit` suit every property, and are no colours.
    const isColor = !value || (CSS.supports('color', value) && !CSS.supports('z-index', value));
    this.#inks.set(color, isColor ? value && inkOn(value) : null);
    const message = `The color of slice ${index + 1} ("${slice.text ?? slice.id}") was ignored: "${color}" is no colour.`;
    if (!isColor) queueMicrotask(() => this.game.fail('content', message));
  }

  #contentOf(wedge: Wedge, number: number): Omit<Sector, 'label' | 'paint'> & { words: string } {
    const { slice } = wedge;
    const name = this.nameOf(slice, number);
    if (SAMPLE_SLICES.includes(slice)) return { wedge, name, words: name, emoji: slice.text };
    if (slice.image && !this.faces.broken.has(slice.image)) {
      return {
        wedge,
        name,
        words: slice.text ?? '',
        image: this.faces.pictureAddress(slice.image),
      };
    }
    const emoji = OPENING_EMOJI.exec(name)?.[0];
    return { wedge, name, words: name.slice(emoji?.length).trim(), emoji };
  }

  #paintOf({ color = '' }: Slice, index: number, count: number): string {
    if (count > MOST_TOLD_APART) [index, count] = [Math.floor((index * BANDS) / count), BANDS];
    // A brand's tones repeat after four, and the last slice mustn't have that of the first.
    const tone = (index + (index === count - 1 && index > 0 && index % 4 === 0 ? 2 : 0)) % TONES;
    const [fill, ink] = [`var(--_tone-${tone})`, `var(--_ink-${tone})`];
    const givenInk = this.#inks.get(color);
    if (typeof givenInk !== 'string') return `--_slice:${fill};--_ink:${ink}`;
    if (!CUSTOM_PROPERTY.test(color)) return `--_slice:${color};--_ink:${givenInk}`;
    return `--_given:${color};--_slice:var(--_given,${fill});--_ink:var(--_on-given,${givenInk || ink})`;
  }
}

// The author's own colours: how they are written, and how a round is dealt from them.
import { refuseContent } from '../../../content/rules/refusal.js';
import { refuse } from '../../../engine/options.js';
import { Random } from '../../../engine/random.js';
import { nameColor } from './color-name.js';
import { toOklab, type Rgb } from './color.js';
import type { ColorTypes, Question } from './types.js';

const LIMITS = { min: 2, max: 200 };
const MAX_NAME_LENGTH = 40;

/** A function such as `rgb(1, 2, 3)`, or else a word. */
const TOKEN = /[a-z]+\([^()]*\)|[^\s:=]+/gi;
const CODE = /^#|\(|^(?=.*\d)[\da-f]{6}$/i;

/** Gives a colour as `#rrggbb`, or `undefined` if the text is none. */
export type ToHex = (text: string) => string | undefined;

export const readHex: ToHex = (text) => {
  const [, short, long] = /^(?:#([\da-f]{3})|#?([\da-f]{6}))$/.exec(text.toLowerCase()) ?? [];
  const digits = long ?? short?.replace(/./g, '$&$&');
  return digits && `#${digits}`;
};

/** One colour as `Name #rrggbb`, or with no name as the code alone. */
export function readEntry(entry: string, toHex: ToHex): string | undefined {
  const codes = (entry.match(TOKEN) ?? []).filter((token) => CODE.test(token) && toHex(token));
  // With no code, the colour is a word of CSS: the whole entry, or what follows its name.
  const [label = '', word = label] = entry.split(/[:=]/);
  const hex = toHex(codes.at(-1) ?? word.replace(/\s/g, ''));
  const name = codes.length ? codes.reduce((rest, code) => rest.replace(code, ''), entry) : label;
  return hex && `${name.replace(/\s+/g, ' ').replace(/^[ :=–-]+|[ :=–-]+$/g, '')} ${hex}`.trim();
}

/** Several hex codes are as many colours, as when a paste has lost its line breaks. */
export function splitAtCodes(line: string): string[] {
  const text = line.trim();
  const codes = [...text.matchAll(/#([\da-f]{3}){1,2}\b/gi)];
  const areNamesAfter = codes[0]?.index === 0;
  const cuts = areNamesAfter
    ? codes.slice(1).map(({ index }) => index)
    : codes.slice(0, -1).map((code) => code.index + code[0].length);
  return text ? [0, ...cuts].map((start, place) => text.slice(start, cuts[place]).trim()) : [];
}

/** Commas part the entries. So do spaces, in a run of codes or of colour words. */
export function splitEntries(text: string, toHex: ToHex): string[] {
  return (text.match(/(?:\([^()]*\)|[^,;\n])+/g) ?? []).flatMap((piece) => {
    const tokens = piece.match(TOKEN) ?? [];
    const areAlike = new Set(tokens.map((token) => CODE.test(token))).size < 2;
    const isRun = areAlike && !/[:=]/.test(piece) && !toHex(tokens.join('')) && tokens.every(toHex);
    return isRun ? tokens : splitAtCodes(piece);
  });
}

/** Checks the colours, or refuses them. A colour that is listed twice counts once. */
export function parseDeck(input: unknown, toHex = readHex): string[] | null {
  const entries = typeof input === 'string' ? splitEntries(input, toHex) : input;
  if (!Array.isArray(entries)) refuse('use a list of colours, such as #e33, #08a');
  if (entries.length === 0) return null;
  if (entries.length > LIMITS.max)
    refuseContent('colorCount', { ...LIMITS, count: entries.length });
  const byCode = new Map<string, string>();
  entries.forEach((entry: unknown, index) => {
    if (typeof entry !== 'string') refuse(`colour ${index + 1} must be text, such as #e33`);
    const place = { index, name: entry.slice(0, MAX_NAME_LENGTH) };
    const color = readEntry(entry, toHex) ?? refuseContent('badColor', place);
    if (nameOf(color).length > MAX_NAME_LENGTH)
      refuseContent('longText', { ...place, max: MAX_NAME_LENGTH });
    if (!byCode.has(color.slice(-7))) byCode.set(color.slice(-7), color);
  });
  if (byCode.size < LIMITS.min) refuseContent('colorCount', { ...LIMITS, count: byCode.size });
  return [...byCode.values()];
}

const nameOf = (entry: string): string => entry.slice(0, -7).trim();

const rgbOf = (entry: string): Rgb =>
  [-6, -4, -2].map((start) => parseInt(entry.slice(start).slice(0, 2), 16)) as unknown as Rgb;

const wordsFor = (entry: string): string => Object.values(nameColor(rgbOf(entry))).join();

function distance(one: string, other: string): number {
  const point = toOklab(rgbOf(one));
  const gaps = toOklab(rgbOf(other)).map((value, axis) => value - (point[axis] as number));
  return gaps.reduce((sum, gap) => sum + gap * gap, 0);
}

/** Every colour is asked for once before any comes again, and none twice running. */
export function askFrom(
  deck: readonly string[],
  { choices, difficulty }: ColorTypes['options'],
  random: Random,
  last?: Question,
): Question {
  const asked = last?.asked ?? [];
  const isNewPass = asked.length === deck.length;
  const barred = new Set(isNewPass ? asked.slice(-1) : asked);
  const target = random.pick(deck.filter((entry) => !barred.has(entry)));
  const count = Math.min(choices, deck.length);
  const targetIndex = random.below(count);
  const seed = `${random.below(0x1_0000_0000)}`;

  function deal(): string[] {
    const own = Random.fromSeed(seed);
    // Unless it is hard, colours that a screen reader would call alike are kept apart.
    const rank = (entry: string): number =>
      difficulty === 'hard'
        ? distance(entry, target)
        : Number(wordsFor(entry) === wordsFor(target));
    const others = own
      .shuffle(deck.filter((entry) => entry !== target))
      .map((entry) => ({ entry, rank: rank(entry) }))
      .sort((one, other) => one.rank - other.rank);
    const circles = own.shuffle(others.slice(0, count - 1).map(({ entry }) => entry));
    circles.splice(targetIndex, 0, target);
    return circles;
  }

  let circles: string[] | undefined;
  return {
    count,
    targetIndex,
    asked: isNewPass ? [target] : [...asked, target],
    colors: () => (circles ??= deal()).map(rgbOf),
    names: () => (circles ??= deal()).map(nameOf),
  };
}

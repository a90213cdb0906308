// Fits a slice's words and picture into its wedge. The wheel's outer edge has a radius of 100.
import { estimateWidth } from '../../../content/view/face.js';

export interface Label {
  /** Whether it stands level when the wheel rests, as a wide wedge allows, or along the radius. */
  readonly isLevel: boolean;
  readonly lines: readonly string[];
  /** The size of the letters, and of the picture; 0 if there is no room for them. */
  readonly size: number;
  readonly picture: number;
  /** The distance from the hub to the middle of a level label, or to the outer end of the words. */
  readonly radius: number;
  /** Whether any words had to be left out. */
  readonly isCut: boolean;
}

export const LINE_HEIGHT = 1.08;
/** Labels lie between the hub and the tip of the pointer. */
export const OUTER = 76;
const INNER = 18;
const LEAST_LEVEL_DEGREES = 70;
const LARGEST = { level: 17, radial: 10 };
/** Words are cut short, or left out, before their letters get smaller than these. */
const LEAST_WHOLE = 5;
const LEAST_DRAWN = 2.5;
const MOST_CHARACTERS = 120;
/** `estimateWidth` allows for the widest typefaces, and a wedge has some slack of its own. */
const widthOf = (line: string): number => 0.93 * estimateWidth(line);

/** The room in a wedge: how large the letters can be in a block of so many ems each way. */
type Room = (width: number, height: number) => number;

export function fitLabel(text: string, hasPicture: boolean, degrees: number): Label {
  const half = (Math.min(degrees, 179) * Math.PI) / 360;
  return degrees >= LEAST_LEVEL_DEGREES
    ? fitLevel(text, hasPicture, half)
    : fitRadial(text, hasPicture, half);
}

/** In the largest circle that the wedge holds, so that it fits however the wheel is turned. */
function fitLevel(text: string, hasPicture: boolean, half: number): Label {
  const edge = OUTER + 4;
  const reach = Math.min((edge * Math.sin(half)) / (1 + Math.sin(half)), (edge - INNER) / 2);
  const picture = hasPicture ? reach * (text ? 0.72 : 1.3) : 0;
  const room: Room = (width, height) => {
    // The block's diagonal, with the picture above it, is the circle's diameter.
    const squared = width ** 2 + height ** 2;
    const lift = picture * height;
    return (Math.sqrt(lift ** 2 + squared * (4 * reach ** 2 - picture ** 2)) - lift) / squared;
  };
  return { isLevel: true, picture, radius: edge - reach, ...fitWords(text, room, LARGEST.level) };
}

/** From the rim inwards, for as far as the wedge is wide enough. */
function fitRadial(text: string, hasPicture: boolean, half: number): Label {
  const slope = Math.tan(half);
  const widest = (1.9 * OUTER * slope) / (1 + 1.9 * slope);
  const picture = hasPicture && widest >= LEAST_DRAWN ? Math.min(widest, text ? 17 : 32) : 0;
  const radius = OUTER - picture * 1.12;
  const room: Room = (width, height) =>
    Math.min((radius - INNER) / width, radius / (width + (0.42 * height) / slope));
  return { isLevel: false, picture, radius, ...fitWords(text, room, LARGEST.radial) };
}

function fitWords(
  text: string,
  room: Room,
  largest: number,
): Pick<Label, 'lines' | 'size' | 'isCut'> {
  const characters = [...text];
  // In a thin wedge even short words are small, and cutting them would gain little.
  const least = Math.min(LEAST_WHOLE, room(6, LINE_HEIGHT));
  if (!text || least < LEAST_DRAWN) return { lines: [], size: 0, isCut: text !== '' };
  for (let kept = Math.min(characters.length, MOST_CHARACTERS); ; kept = Math.floor(kept * 0.88)) {
    const isCut = kept < characters.length;
    const words = isCut ? `${characters.slice(0, kept).join('').trimEnd()}…` : text;
    const fit = bestLines(words, room, largest);
    if (fit.size >= least || kept <= 1) return { ...fit, isCut };
  }
}

/** Takes another line only where that makes the letters clearly larger. */
function bestLines(text: string, room: Room, largest: number): Pick<Label, 'lines' | 'size'> {
  return [1, 2, 3, 4]
    .map((count) => {
      const lines = breakLines(text, count);
      const size = room(Math.max(...lines.map(widthOf)), lines.length * LINE_HEIGHT);
      return { lines, size: Math.min(size, largest) };
    })
    .reduce((best, next) => (next.size > best.size * 1.1 ? next : best));
}

/** A line may end after a space or a hyphen, or after any Chinese or Japanese character. */
const WORD = /.*?(?:[ -]+|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}][ー\p{P}]*|.$)/gu;

/** At most so many lines, of about the same width. */
function breakLines(text: string, count: number): string[] {
  const share = widthOf(text) / count;
  const lines: string[] = [];
  let done = 0;
  for (const [word] of text.matchAll(WORD)) {
    const width = widthOf(word);
    const startsLine =
      !lines.length || (lines.length < count && done + width / 2 > share * lines.length);
    lines.push(startsLine ? word : lines.pop() + word);
    done += width;
  }
  return lines.map((line) => line.trim());
}

/** Holds labels that lie the same way to much the same size, which looks calmer. */
export function evenOut(labels: readonly Label[]): Label[] {
  const [radialLimit, levelLimit] = [false, true].map((isLevel) => {
    const sizes = labels
      .filter((label) => label.isLevel === isLevel && label.size > 0)
      .map(({ size }) => size)
      .sort((a, b) => a - b);
    return 1.1 * Number(sizes[Math.floor(sizes.length / 3)] ?? 0);
  }) as [number, number];
  return labels.map((label) => ({
    ...label,
    size: Math.min(label.size, Math.max(label.isLevel ? levelLimit : radialLimit, LEAST_WHOLE + 2)),
  }));
}

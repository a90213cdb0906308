import { isObject, sameJson } from '../../engine/json.js';
import { MAX_DECK_PAIRS, MAX_TEXT_LENGTH } from '../../engine/limits.js';
import { asWord, refuse, type Option } from '../../engine/options.js';
import { parseMarkup, type Markup } from './markup.js';
import { refuseContent } from './refusal.js';

/** A card or a reel symbol, as an author describes it. A string stands for `{text}`. */
export type FaceInput = string | Partial<Face>;

export interface Face {
  /** The first there is of `id`, `pair`, `text`, `alt`, `image` and `audio`. */
  readonly id: string;
  readonly text?: string;
  /** How `text` is written, where that takes more than plain text. */
  readonly markup?: Markup;
  readonly image?: string;
  readonly alt?: string;
  /** Two faces that share this make an unlike pair. */
  readonly pair?: string;
  readonly audio?: string;
  readonly lang?: string;
  readonly dir?: 'ltr' | 'rtl';
  readonly weight?: number;
  /** On a prize, the coupon that it wins. */
  readonly code?: string;
  /** On a wheel's slice, a CSS colour. */
  readonly color?: string;
  /** On a wheel's slice, `win` unless it says otherwise. */
  readonly outcome?: 'win' | 'loss';
}

/** A face as it stands in an item, where it needs no id. */
export type Side = Partial<Face>;

/** What a face is called: its words, or else its picture's file name. An embedded one has none. */
export const faceName = ({ text, alt, image = '' }: Side): string =>
  text ?? alt ?? /^(?!data:)(?:[^?#]*\/)?([^?#.]*)/.exec(image)?.[1] ?? '';

const TEXT_FIELDS = ['id', 'text', 'image', 'alt', 'pair', 'audio', 'lang'] as const;
/** Leaves room in a record for the moves, whatever pictures are written into their addresses. */
export const MAX_DECK_LENGTH = 2_000_000;
export const MIN_WEIGHT = 0.000_001;
export const MAX_WEIGHT = 1_000_000;
/** Its separator could as well mark thousands as decimals, as in "1,000" and "2.500". */
const DOUBTFUL_WEIGHT = /^[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/;

/** A refusal's parameters that say which face is at fault. */
export const atFace = (face: Partial<Face>, index: number): { index: number; name: string } => ({
  index,
  name: (face.text ?? face.alt ?? face.image ?? face.id ?? '').slice(0, 40),
});

export function refuseTooMany(): never {
  refuseContent('tooManyRows', { max: MAX_DECK_PAIRS });
}

export function refuseTooHeavy(): never {
  refuseContent('tooHeavy', { max: MAX_DECK_LENGTH / 1e6 });
}

/** For faces that were read from children: how the first release read the same children. */
export const firstReadings = new WeakMap<object, () => readonly object[] | undefined>();

/**
 * The `faces` option of a game that takes the author's own content.
 * @param check Holds the game's own demands, and calls `refuseContent` or `refuse` when one isn't met.
 * @param ownFields Further text fields that this game's faces keep, such as `code`.
 */
export function facesOption(
  check: (faces: Face[]) => void,
  ownFields: readonly string[] = [],
): Option<readonly Face[] | null> {
  const kept = ['id', 'pair', 'audio', 'weight', ...ownFields];
  // A picture stands for its `alt`, so a script that swaps an emoji for a picture of it, or one
  // picture's address for another's, leaves the deck the same.
  const undressed = (face: Face): unknown[] => [
    face.text ?? face.alt ?? face.image,
    ...kept.map((field) => face[field as keyof Face]),
  ];
  const fields = [...TEXT_FIELDS, ...ownFields];
  const parseAll = (input: readonly unknown[]): Face[] =>
    fitRecord(Array.from(input, (each, index) => parseFace(each, index, fields)));
  const areAlike = (one?: readonly Face[] | null, other?: readonly Face[] | null): boolean =>
    sameJson(one?.map(undressed), other?.map(undressed));
  /** Whether a saved game's faces are what the first release made of the children that give these. */
  function wereReadAs(faces: readonly Face[], saved: readonly Face[]): boolean {
    try {
      const first = !firstReadings.has(saved) && firstReadings.get(faces)?.();
      return !!first && areAlike(parseAll(first), saved);
    } catch {
      return false;
    }
  }
  return {
    kind: 'list',
    fallback: null,
    attribute: false,
    code: 'content',
    same: (one, other) => areAlike(one, other) || (!!one && !!other && wereReadAs(one, other)),
    parse(input) {
      // Children that can't be read arrive as their refusal.
      if (input instanceof RangeError) throw input;
      if (!Array.isArray(input)) refuse('use a list of strings or objects');
      if (input.length === 0) return null;
      if (input.length > 2 * MAX_DECK_PAIRS) refuseTooMany();
      const faces = parseAll(input);
      const readAsFirst = firstReadings.get(input);
      if (readAsFirst) firstReadings.set(faces, readAsFirst);
      checkPercentages(input, faces);
      check(faces);
      return faces;
    },
  };
}

export function parseFace(
  input: unknown,
  index: number,
  textFields: readonly string[] = TEXT_FIELDS,
): Face {
  const fields = isObject(input) ? input : { text: input };
  const texts: Record<string, string> = {};
  for (const field of textFields) {
    const value = fields[field] ?? '';
    if (typeof value !== 'string' && typeof value !== 'number') {
      refuse(`the ${field} of face ${index + 1} must be text`);
    }
    const tidy = String(value).trim();
    if (tidy) texts[field] = tidy;
  }
  const face: { -readonly [Field in keyof Face]?: Face[Field] } = texts;
  const place = atFace(face, index);
  const source = face.image ?? face.audio;
  const shown = face.text ?? (source && (face.alt ?? source));
  if (!shown) refuseContent('emptyEntry', place);
  if (face.text && face.text.length > MAX_TEXT_LENGTH) {
    refuseContent('longText', { ...place, max: MAX_TEXT_LENGTH });
  }
  if (fields.weight != null) {
    const written = asWord(fields.weight) ?? '';
    if (DOUBTFUL_WEIGHT.test(written)) refuseContent('badWeight', place);
    face.weight = Number(written.replace(',', '.').replace(/%$/, '') || NaN);
    if (face.weight !== 0 && !(face.weight >= MIN_WEIGHT && face.weight <= MAX_WEIGHT)) {
      refuseContent('badWeight', place);
    }
  }
  const dir = asWord(fields.dir);
  if (dir === 'ltr' || dir === 'rtl') face.dir = dir;
  if (face.text && fields.markup != null) {
    face.markup =
      parseMarkup(fields.markup) ??
      refuse(
        `the markup of face ${index + 1} may hold only b, i, em, strong, sub, sup, br, ruby and MathML`,
      );
  }
  return { id: face.pair ?? shown, ...face };
}

/** Weights are shares of their sum, so only a whole set of percentages means what it says. */
function checkPercentages(inputs: readonly unknown[], faces: readonly Face[]): void {
  const signs = inputs.map((input) => isObject(input) && !!asWord(input.weight)?.endsWith('%'));
  if (!signs.includes(true)) return;
  const unsigned = signs.indexOf(false);
  if (unsigned >= 0) refuseContent('needsPercent', atFace(faces[unsigned] as Face, unsigned));
  const total = Math.round(faces.reduce((sum, { weight = 0 }) => sum + weight, 0));
  // Three thirds are often written as 33% each, and a prize that has sold out leaves a gap.
  const least = faces.some(({ weight }) => weight === 0) ? 0 : 99;
  if (total < least || total > 101) refuseContent('percentTotal', { total });
}

const fits = (faces: readonly Face[]): boolean => JSON.stringify(faces).length <= MAX_DECK_LENGTH;

/** A picture with no name is its own id, and so counts twice. Where that is too much, it is numbered. */
function fitRecord(faces: Face[]): Face[] {
  if (fits(faces)) return faces;
  const sources = [...new Set(faces.map(({ image, audio }) => image ?? audio))];
  const numbered = faces.map((face) => {
    const number = sources.indexOf(face.id) + 1;
    return number ? { ...face, id: `#${number}` } : face;
  });
  return fits(numbered) ? numbered : refuseTooHeavy();
}

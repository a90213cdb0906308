import { isObject, sameJson } from '../../engine/json.js';
import { MAX_FACES, MAX_TEXT_LENGTH } from '../../engine/limits.js';
import { asWord, refuse, type Option } from '../../engine/options.js';

/** A card or a reel symbol, as an author describes it. A string stands for `{text}`. */
export type FaceInput = string | Partial<Face>;

export interface Face {
  /** The first there is of `id`, `pair`, `text`, `alt` and `image`. */
  readonly id: string;
  readonly text?: string;
  readonly image?: string;
  readonly alt?: string;
  /** Two faces that share this make an unlike pair. */
  readonly pair?: string;
  readonly audio?: string;
  readonly lang?: string;
  readonly weight?: number;
}

const TEXT_FIELDS = ['id', 'text', 'image', 'alt', 'pair', 'audio', 'lang'] as const;
/** Leaves room in a record for the moves, whatever pictures are written into their addresses. */
const MAX_DECK_LENGTH = 2_000_000;
const MIN_WEIGHT = 0.000_001;
const MAX_WEIGHT = 1_000_000;

/** Names a face in a refusal, by its place among the faces and by what it shows. */
export const describeFace = (face: Partial<Face>, index: number): string =>
  `face ${index + 1} ("${(face.text ?? face.alt ?? face.image ?? face.id ?? '').slice(0, 40)}")`;

/**
 * The `faces` option of a game that takes the author's own content.
 * `check` holds the game's own demands, and calls `refuse` when one isn't met.
 */
export function facesOption(check: (faces: Face[]) => void): Option<readonly Face[] | null> {
  return {
    kind: 'list',
    fallback: null,
    attribute: false,
    code: 'content',
    same: (one, other) => sameJson(one?.map(undressed), other?.map(undressed)),
    parse(input) {
      if (!Array.isArray(input)) refuse('use a list of strings or objects');
      if (input.length === 0) return null;
      if (input.length > 2 * MAX_FACES) refuse(`use at most ${MAX_FACES} pairs or symbols`);
      const faces = Array.from(input, parseFace);
      if (JSON.stringify(faces).length > MAX_DECK_LENGTH) {
        refuse('the faces take over 2 MB; link to pictures instead of embedding them');
      }
      check(faces);
      return faces;
    },
  };
}

/**
 * A face without its looks: a picture stands for its `alt`. So a script that swaps an emoji for a
 * picture of it, or one picture's address for another's, leaves the deck the same.
 */
const undressed = ({ id, text, image, alt, pair, audio, weight }: Face): unknown[] => [
  id,
  text ?? alt ?? image,
  pair,
  audio,
  weight,
];

function parseFace(input: unknown, index: number): Face {
  const fields = isObject(input) ? input : { text: input };
  const face: { -readonly [Field in keyof Face]?: Face[Field] } = {};
  for (const field of TEXT_FIELDS) {
    const value = fields[field] ?? '';
    if (typeof value !== 'string' && typeof value !== 'number') {
      refuse(`the ${field} of face ${index + 1} must be text`);
    }
    const tidy = String(value).trim();
    if (tidy) face[field] = tidy;
  }
  const name = describeFace(face, index);
  const shown = face.text ?? (face.image && (face.alt ?? face.image));
  if (!shown) refuse(`${name} needs a text or an image`);
  if (face.text && face.text.length > MAX_TEXT_LENGTH) {
    refuse(`${name} has over ${MAX_TEXT_LENGTH} characters`);
  }
  if (fields.weight != null) {
    face.weight = Number(asWord(fields.weight)?.replace(',', '.'));
    if (!(face.weight >= MIN_WEIGHT && face.weight <= MAX_WEIGHT)) {
      refuse(`the weight of ${name} must be a number from ${MIN_WEIGHT} to ${MAX_WEIGHT}`);
    }
  }
  return { id: face.pair ?? shown, ...face };
}

import { GAMES, THEMES } from '../entries/catalog/names.js';
import { isObject } from '../engine/json.js';
import type { OptionTable } from '../engine/options.js';
import type { Slice } from '../games/fortune-wheel/rules/slices.js';
import { parseMarkup } from '../content/rules/markup.js';
import { canonicalLanguage } from '../language/locale-registry.js';
import { mediaAddresses } from './addresses.js';
import type { GameSetup, Look } from './game-setup.js';
import { excerpt, SetupError } from './setup-error.js';

interface GameClass {
  readonly observedAttributes: readonly string[];
  readonly options: OptionTable;
}

/** For each field that an object may have, whether a value is fit for it. */
type Shape<Fields> = { readonly [Name in keyof Fields]-?: (value: unknown) => boolean };

const MAX_RADIUS = 10;

const isText = (value: unknown): value is string => typeof value === 'string';
const matches = (pattern: RegExp) => (value: unknown) => isText(value) && pattern.test(value);
// These reach a style sheet, so nothing that could hold a url() will do.
const isHexColor = matches(/^#[\da-f]{6}$/i);

const LOOK: Shape<Look> = {
  theme: (value) => isText(value) && THEMES.includes(value),
  scheme: matches(/^(light|dark|auto)$/),
  surface: isHexColor,
  text: isHexColor,
  accent: isHexColor,
  radius: (value) => typeof value === 'number' && value >= 0 && value <= MAX_RADIUS,
  logo: (value) => isObject(value) && isText(value.image) && isText(value.alt),
};

const FACE: Shape<Slice> = {
  id: isText,
  pair: isText,
  text: isText,
  markup: (value) => parseMarkup(value) !== undefined,
  image: isText,
  alt: isText,
  audio: isText,
  lang: isText,
  dir: matches(/^(ltr|rtl)$/),
  weight: Number.isFinite,
  code: isText,
  color: isText,
  outcome: isText,
};

function refuseField(field: string): never {
  throw new SetupError('invalid', { field: excerpt(field) });
}

/** A copy with the shape's fields alone, in its order, and without those that are empty. */
function pick<Fields>(input: unknown, shape: Shape<Fields>, path: string): Partial<Fields> {
  if (!isObject(input)) refuseField(path);
  const fields = Object.entries<(value: unknown) => boolean>(shape).flatMap(([name, isFit]) => {
    const value = input[name] ?? '';
    if (value === '') return [];
    return isFit(value) ? [[name, value]] : refuseField(`${path}.${name}`);
  });
  return Object.fromEntries(fields) as Partial<Fields>;
}

/** The class of a game that is defined in this page. */
export function gameClass(game: string): GameClass {
  const found = GAMES.includes(game) ? customElements.get(game) : undefined;
  if (!found) throw new SetupError('unknown-game', { game: excerpt(game) });
  return found as unknown as GameClass;
}

/** Faces as the game will hold them, each with its id. Refuses those that it would refuse. */
export function parseFaces(game: string, faces: readonly unknown[]): readonly Slice[] {
  if (faces.length === 0) return [];
  const option = gameClass(game).options.faces;
  if (!option) throw new SetupError('content', { reason: `<${game}> takes none` });
  try {
    return option.parse(faces) as Slice[];
  } catch (error) {
    throw new SetupError('content', { reason: (error as Error).message });
  }
}

function checkAttributes(game: string, input: unknown): GameSetup['attributes'] {
  const { observedAttributes } = gameClass(game);
  if (!isObject(input)) refuseField('attributes');
  for (const [name, value] of Object.entries(input)) {
    if (!observedAttributes.includes(name)) {
      throw new SetupError('unknown-attribute', { game, name: excerpt(name) });
    }
    if (!isText(value)) refuseField(`attributes.${name}`);
  }
  return { ...input } as GameSetup['attributes'];
}

function checkLook(input: unknown): Look {
  const { logo, ...look } = pick(input, LOOK, 'look');
  return logo?.image ? { ...look, logo: { image: logo.image, alt: logo.alt } } : look;
}

/**
 * A copy of a set-up that may come from anyone, with nothing in it but what a game takes as data.
 * Throws a `SetupError` otherwise. The games must be defined in this page.
 */
export function checkSetup(input: unknown): GameSetup {
  if (!isObject(input)) refuseField('set-up');
  const { game, lang = 'en', attributes = {}, faces = [], look = {} } = input;
  if (!isText(game)) refuseField('name');
  if (!Array.isArray(faces)) refuseField('faces');
  const setup: GameSetup = {
    game,
    lang: (isText(lang) && canonicalLanguage(lang)) || refuseField('lang'),
    attributes: checkAttributes(game, attributes),
    faces: faces.map((face: unknown, index) => pick(face, FACE, `faces.${index}`)),
    look: checkLook(look),
  };
  parseFaces(game, setup.faces);
  const [address] = mediaAddresses(setup, undefined);
  if (address) throw new SetupError('media-address', { address: excerpt(address) });
  return setup;
}

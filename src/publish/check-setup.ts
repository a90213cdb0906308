import { GAMES, THEMES } from '../entries/catalog/names.js';
import { isObject } from '../engine/json.js';
import type { OptionTable } from '../engine/options.js';
import type { Face } from '../content/rules/faces.js';
import { toFaces, toItems, type Item } from '../content/rules/items.js';
import { parseMarkup } from '../content/rules/markup.js';
import { canonicalLanguage } from '../language/locale-registry.js';
import { mediaAddresses } from './addresses.js';
import { fingerprint, type GameSetup, type Look } from './game-setup.js';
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

// The order of the fields is part of a fingerprint.
const FACE: Shape<Face> = {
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

const ITEM: Shape<Item> = {
  id: isText,
  prompt: isObject,
  answer: isObject,
  accept: (value) => Array.isArray(value) && value.every(isText),
  wrong: Array.isArray,
  note: isText,
};

/** An output puts a word before an id, so that none can name a slot or an element of a page's own. */
export const isId = matches(/^[\w-]{1,40}$/);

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

/** The option that checks a game's list. It may have the other too, which only hands a list on. */
export const listOption = (options: OptionTable): 'items' | 'faces' =>
  options.items?.code === 'content' ? 'items' : 'faces';

/** Refuses a list that the game would refuse. */
function checkList({ game, items }: GameSetup): void {
  if (items.length === 0) return;
  const { options } = gameClass(game);
  const name = listOption(options);
  const option = options[name];
  if (!option) throw new SetupError('content', { reason: `<${game}> takes none` });
  try {
    option.parse(name === 'items' ? items : toFaces(items));
  } catch (error) {
    throw new SetupError('content', { reason: (error as Error).message });
  }
}

function checkFaces(input: unknown, path: string): Partial<Face>[] {
  if (!Array.isArray(input)) refuseField(path);
  return input.map((face: unknown, index) => pick(face, FACE, `${path}.${index}`));
}

function checkItem(input: unknown, index: number): Item {
  const path = `items.${index}`;
  const { id, prompt, answer, accept, wrong, note } = pick(input, ITEM, path);
  return {
    ...(id && { id }),
    prompt: pick(prompt, FACE, `${path}.prompt`),
    ...(answer && { answer: pick(answer, FACE, `${path}.answer`) }),
    ...(accept?.length && { accept }),
    ...(wrong?.length && { wrong: checkFaces(wrong, `${path}.wrong`) }),
    ...(note && { note }),
  };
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

/** Format 1 listed faces, and its players' games were saved under the fingerprint of it all. */
function withFaces(setup: GameSetup, faces: readonly Partial<Face>[]): GameSetup {
  const { game, lang, attributes, look } = setup;
  const id = fingerprint([game, lang, attributes, faces, look]);
  return { id, ...setup, items: toItems(faces) };
}

/**
 * A copy of a set-up that may come from anyone, with nothing in it but what a game takes as data.
 * Throws a `SetupError` otherwise. The games must be defined in this page.
 */
export function checkSetup(input: unknown): GameSetup {
  if (!isObject(input)) refuseField('set-up');
  const { id, game, lang = 'en', attributes = {}, items = [], look = {} } = input;
  if (!isText(game)) refuseField('name');
  if (!Array.isArray(items)) refuseField('items');
  if (id !== undefined && !isId(id)) refuseField('id');
  const checked: GameSetup = {
    ...(isText(id) && { id }),
    game,
    lang: (isText(lang) && canonicalLanguage(lang)) || refuseField('lang'),
    attributes: checkAttributes(game, attributes),
    items: items.map(checkItem),
    look: checkLook(look),
  };
  const setup = input.faces ? withFaces(checked, checkFaces(input.faces, 'faces')) : checked;
  checkList(setup);
  const [address] = mediaAddresses(setup, undefined);
  if (address) throw new SetupError('media-address', { address: excerpt(address) });
  return setup;
}

// Faces as a game's children, there and back.
import { sameJson } from '../../engine/json.js';
import { SLICE_FIELDS } from '../../games/fortune-wheel/rules/slices.js';
import type { Markup } from '../../content/rules/markup.js';
import { readDeck } from '../../content/children/read-children.js';
import * as extras from '../../content/view/face-extras.js';
import { parseFaces } from '../check-setup.js';
import type { GameSetup } from '../game-setup.js';
import { SetupError } from '../setup-error.js';
import { element, escapeText, startTag } from './markup.js';

type Face = GameSetup['faces'][number];

const writeMarkup = (markup: Markup = []): string =>
  markup
    .map((node) => {
      if (typeof node === 'string') return escapeText(node);
      const { tag, attributes = {}, children } = node;
      return tag === 'br' ? startTag(tag) : element(tag, attributes, writeMarkup(children));
    })
    .join('');

function writeFace({ text = '', markup, image, alt, lang, dir, ...data }: Face): string {
  const attributes = {
    ...Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value])),
    lang,
    dir,
    'aria-label': image ? undefined : alt,
  };
  const picture = image ? startTag('img', { src: image, alt: alt ?? '' }) : '';
  return element('span', attributes, picture + writeMarkup(markup ?? [text]));
}

/** A line for each pair, or for each face that is in none. */
function writeLines(faces: readonly Face[]): string[] {
  const lines: string[] = [];
  faces.forEach((face, index) => {
    const isSecond = face.pair !== undefined && face.pair === faces[index - 1]?.pair;
    lines.push(isSecond ? `${lines.pop()} ${writeFace(face)}` : writeFace(face));
  });
  return lines;
}

/** The faces of a game's element, by the games' own reader. The element needn't be defined. */
export function readChildren(host: Element): Face[] {
  try {
    return readDeck({
      host,
      pairs: host.localName === 'parrot-memory',
      ownFields: SLICE_FIELDS,
      notices: [],
      extras: () => extras,
      extrasIfHere: () => extras,
    }).map(({ weight, ...face }) => ({
      ...(face as Face),
      ...(weight && { weight: Number(String(weight).replace(',', '.')) }),
    }));
  } catch (error) {
    throw new SetupError('content', { reason: (error as Error).message });
  }
}

/**
 * The lines of a game's children, or `undefined` if the game would read other faces from them than
 * the set-up's, as it would where a text has two spaces in a row.
 */
export function writeChildren({ game, faces }: GameSetup): string[] | undefined {
  const lines = writeLines(faces);
  const page = new DOMParser().parseFromString(element(game, {}, lines.join('\n')), 'text/html');
  try {
    const read = readChildren(page.body.firstElementChild as Element);
    return sameJson(parseFaces(game, read), parseFaces(game, faces)) ? lines : undefined;
  } catch {
    return undefined;
  }
}

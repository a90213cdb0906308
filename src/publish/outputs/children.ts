// A list as a game's children, there and back.
import { sameJson } from '../../engine/json.js';
import { METAS } from '../../entries/catalog/metas.js';
import { PRIZE_FIELDS } from '../../content/rules/prize-fields.js';
import { asFace, toFaces, toItems, type Item } from '../../content/rules/items.js';
import type { Markup } from '../../content/rules/markup.js';
import { readFaces } from '../../content/children/read-children.js';
import * as rich from '../../content/children/rich-reader.js';
import { checkSetup } from '../check-setup.js';
import type { GameSetup } from '../game-setup.js';
import { SetupError } from '../setup-error.js';
import { block, element, escapeText, startTag } from './markup.js';
import { shieldFace } from './wordpress.js';

type Face = Item['prompt'];

const ROLES = ['accept', 'wrong', 'note'] as const;

const writeMarkup = (markup: Markup = []): string =>
  markup
    .map((node) => {
      if (typeof node === 'string') return escapeText(node);
      const { tag, attributes = {}, children } = node;
      return tag === 'br' ? startTag(tag) : element(tag, attributes, writeMarkup(children));
    })
    .join('');

function writeFace(tag: string, face: Face = {}): string {
  const { text = '', markup, image, alt, lang, dir, ...data } = face;
  const attributes = {
    ...Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value])),
    lang,
    dir,
    'aria-label': image ? undefined : alt,
  };
  const picture = image ? startTag('img', { src: image, alt: alt ?? '' }) : '';
  return element(tag, attributes, picture + shieldFace(writeMarkup(markup ?? [text])));
}

const writeLine = (item: Item): string =>
  toFaces([item])
    .map((face) => writeFace('span', face))
    .join(' ');

/** A row for each pair. Each accepted answer and each wrong option has a column of its own. */
function writeTable(items: readonly Item[]): string[] {
  const cellsOf = (item: Item, role: (typeof ROLES)[number]): Face[] =>
    [item[role] ?? []].flat().map(asFace);
  const columns = ROLES.flatMap((role) => {
    const length = Math.max(...items.map((item) => cellsOf(item, role).length));
    return Array.from({ length }, (_, index) => ({ role, index }));
  });
  const roles = columns.map(({ role }) => element('th', { 'data-role': role }, role));
  const heading = element('tr', {}, `<th>prompt</th><th>answer</th>${roles.join('')}`);
  const rows = items.map((item) => {
    const further = columns.map(({ role, index }) => cellsOf(item, role)[index]);
    const cells = [item.prompt, item.answer, ...further].map((face) => writeFace('td', face));
    return element('tr', { 'data-id': item.id }, cells.join(''));
  });
  return block('table', {}, columns.length ? [heading, ...rows] : rows);
}

/** The list of a game's element, by the games' own reader. The element needn't be defined. */
export function readChildren(host: Element): Item[] {
  try {
    const faces = readFaces({
      host,
      pairs: METAS[host.localName]?.content?.kind === 'pairs',
      ownFields: PRIZE_FIELDS,
      notices: [],
      rich: () => rich,
      richIfHere: () => rich,
    }).map(({ weight, ...face }) => ({
      ...(face as Face),
      ...(weight && { weight: Number(String(weight).replace(',', '.')) }),
    }));
    return toItems(faces);
  } catch (error) {
    throw new SetupError('content', { reason: (error as Error).message });
  }
}

/**
 * The lines of a game's children, or `undefined` if the game would read another list from them than
 * the set-up's, as it would where a text has two spaces in a row.
 */
export function writeChildren({ game, lang, items }: GameSetup): string[] | undefined {
  const arePairs = items.length > 0 && items.every(({ answer }) => answer);
  const lines = arePairs ? writeTable(items) : items.map(writeLine);
  const html = element(game, { lang }, lines.join('\n'));
  const host = new DOMParser().parseFromString(html, 'text/html').body.firstElementChild as Element;
  try {
    const read = checkSetup({ game, items: readChildren(host) });
    return sameJson(read.items, items) ? lines : undefined;
  } catch {
    return undefined;
  }
}

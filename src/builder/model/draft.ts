import { METAS } from '../../entries/catalog/metas.js';
import type { ContentKind } from '../../games/meta.js';
import type { Face } from '../../content/rules/faces.js';
import { toFaces, toItems } from '../../content/rules/items.js';
import type { GameSetup, Look } from '../../publish/game-setup.js';
import { inkFor } from './contrast.js';

/** One side of a pair, a prize or a symbol. Its weight is kept as it was typed. */
export type Card = Omit<Partial<Face>, 'id' | 'pair' | 'weight'> & { readonly weight?: string };

/** A line of the table: a pair's two sides, or one prize or symbol. */
export type Row = readonly Card[];

export interface Content {
  readonly rows: readonly Row[];
  /** The language of each side of the pairs, or the empty text. */
  readonly languages: readonly string[];
  /** The rows are still ours, so that nothing of the author's is lost by replacing them. */
  readonly isSample: boolean;
}

export interface TitledContent extends Content {
  readonly heading?: string;
}

/** What the ways out ask for, as it was typed. */
export interface Delivery {
  /** Where the games' files are hosted, if not beside the builder. */
  readonly folder?: string;
  /** Where a form around the game posts. Absent: no form. */
  readonly formAddress?: string;
  readonly asksName?: boolean;
  readonly passMark?: string;
}

/** A game as it stands in the builder, with whatever is unfinished or wrong in it. */
export interface Draft extends Content, Omit<GameSetup, 'items'> {
  /** The game or recipe that it began from. */
  readonly starter: string;
  readonly delivery: Delivery;
  /** The author's lists for other kinds of game, which return when such a game is chosen. */
  readonly aside: Readonly<Partial<Record<ContentKind, TitledContent>>>;
  /** The attributes that each starter had when the author left it. */
  readonly settingsAside: Readonly<Partial<Record<string, GameSetup['attributes']>>>;
}

export type { ContentKind };

export const NO_CONTENT: Content = { rows: [], languages: [], isSample: false };

/** What a game takes from its author, unless it makes all of its own content. */
export const contentKindOf = (game: string): ContentKind | undefined => METAS[game]?.content?.kind;

export const showsSomething = ({ text, image, audio }: Card): boolean =>
  Boolean(text?.trim() || image || audio);

/** A prize with a code and no name isn't blank: it is unfinished, and the game will say so. */
const isBlank = (card: Card): boolean =>
  !showsSomething(card) && !card.code?.trim() && !card.weight?.trim();

export const filledRows = (rows: readonly Row[]): Row[] =>
  rows.filter((row) => !row.every(isBlank));

/** Among prizes with coupons, a row with none is likely to be "No luck", yet it counts as a win. */
export const winsWithoutCoupon = (rows: readonly Row[]): Row[] =>
  rows.some(([card]) => card?.code)
    ? filledRows(rows).filter(([card]) => !card?.code && !card?.outcome)
    : [];

/** Leaves out what is empty or absent, so that it reaches neither a link nor the storage. */
export function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const name in fields) {
    if (fields[name] !== undefined && fields[name] !== '') kept[name] = fields[name];
  }
  return kept as Fields;
}

export interface PlacedFace {
  readonly face: Partial<Face>;
  /** The index of the row that it came from. */
  readonly row: number;
}

export function placeFaces({ game, rows, languages }: Draft): PlacedFace[] {
  const kind = contentKindOf(game);
  if (!kind) return [];
  const pairNames = new Set<string>();
  return rows.flatMap((cards, row) => {
    const faces = cards.flatMap((card, side) =>
      isBlank(card) ? [] : [toFace(card, languages[side])],
    );
    const pair = kind === 'pairs' && faces.length > 1 ? namePair(faces, row, pairNames) : undefined;
    return faces.map((face) => ({ face: withoutBlanks({ ...face, pair }), row }));
  });
}

const WEIGHT = /^\d*[.,]?\d+$/;
/** `1.000` is one here and a thousand there. */
const AMBIGUOUS_WEIGHT = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** A weight as people type it: `2`, `0,5` or `10%`. Anything else is `NaN`, which a game refuses. */
export function readWeight(typed = ''): number | undefined {
  if (!typed.trim()) return undefined;
  const digits = typed.replace(/%\s*$/, '').trim();
  const isClear = WEIGHT.test(digits) && !AMBIGUOUS_WEIGHT.test(digits);
  return isClear ? Number(digits.replace(',', '.')) : NaN;
}

/** A fourth decimal keeps a number that is known from looking ambiguous. */
const writeWeight = (weight: number): string =>
  AMBIGUOUS_WEIGHT.test(`${weight}`) ? `${weight}0` : `${weight}`;

const toFace = ({ text, weight, lang, ...card }: Card, language?: string): Partial<Face> => ({
  ...card,
  text: text?.trim(),
  lang: lang ?? language,
  weight: readWeight(weight),
});

const MAX_PAIR_NAME_LENGTH = 40;

/** Results name the hard pairs, so a pair is called by its own words where it has any. */
function namePair(faces: readonly Partial<Face>[], row: number, taken: Set<string>): string {
  const words = faces.map(({ text }) => text).find(Boolean) ?? faces[0]?.alt ?? `${row + 1}`;
  const short = Array.from(words).slice(0, MAX_PAIR_NAME_LENGTH).join('').trim();
  let name = short;
  for (let copy = 2; taken.has(name); copy++) name = `${short} (${copy})`;
  taken.add(name);
  return name;
}

/** The game's own text colour may not read on the author's background, so one is chosen for it. */
const withInk = (look: Look): Look =>
  look.surface && !look.text ? { ...look, text: inkFor(look.surface) } : look;

const withoutInk = ({ text, ...look }: Look): Look =>
  look.surface && text === inkFor(look.surface) ? look : withoutBlanks({ ...look, text });

export const toSetup = (draft: Draft, placed = placeFaces(draft)): GameSetup => ({
  ...(draft.id && { id: draft.id }),
  game: draft.game,
  lang: draft.lang,
  attributes: draft.attributes,
  items: toItems(placed.map(({ face }) => face)),
  look: withInk(draft.look),
});

export const toDraft = ({ items, ...setup }: GameSetup, delivery: Delivery = {}): Draft => ({
  ...setup,
  ...toContent(toFaces(items)),
  look: withoutInk(setup.look),
  starter: setup.game,
  delivery,
  aside: {},
  settingsAside: {},
});

/** Puts the faces of each pair in a row, and moves a language that a side shares to its column. */
export function toContent(faces: readonly Partial<Face>[]): Content {
  const groups = new Map<string | number, Card[]>();
  faces.forEach(({ pair, weight, ...face }, index) => {
    const card = withoutBlanks({
      ...face,
      id: undefined,
      weight: weight === undefined ? '' : writeWeight(weight),
    });
    groups.set(pair ?? index, [...(groups.get(pair ?? index) ?? []), card]);
  });
  const rows = [...groups.values()];
  const languages = [0, 1].map((side) => {
    const used = new Set(rows.flatMap((row) => (row[side] ? [row[side].lang] : [])));
    return used.size === 1 ? ([...used][0] ?? '') : '';
  });
  return {
    rows: rows.map((row) =>
      row.map((card, side) => (languages[side] ? withoutBlanks({ ...card, lang: '' }) : card)),
    ),
    languages,
    isSample: false,
  };
}

/** Changes one card. The row and the card may be new. */
export function withCard(rows: readonly Row[], row: number, side: number, change: Card): Row[] {
  const cards = Array.from(
    { length: Math.max(side + 1, rows[row]?.length ?? 0) },
    (_, index) => rows[row]?.[index] ?? {},
  );
  // Markup spells out the old text, and would be shown in place of the new.
  const stale = 'text' in change ? { markup: undefined } : {};
  cards[side] = withoutBlanks({ ...cards[side], ...stale, ...change });
  return [...rows.slice(0, row), cards, ...rows.slice(row + 1)];
}

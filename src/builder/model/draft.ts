import type { Face } from '../../content/rules/faces.js';
import type { Item } from '../../content/rules/items.js';
import { isObject, withoutBlanks } from '../../engine/json.js';
import { METAS } from '../../entries/catalog/metas.js';
import { GAMES } from '../../entries/catalog/names.js';
import type { ContentKind } from '../../games/meta.js';
import type { GameSetup, Look } from '../../publish/game-setup.js';
import { inkFor } from './contrast.js';
import {
  codeOf,
  isFilled,
  isLoss,
  isWritten,
  nameOf,
  showsSomething,
  SIDES,
  textsOf,
  toContent,
  weightOf,
  type Content,
  type Row,
} from './rows.js';

/** What the ways out ask for, as it was typed. */
export interface Delivery {
  /** Where the games' files are hosted, if not beside the builder. */
  readonly folder?: string;
  /** Where pasted HTML gets its script, once the author has chosen. */
  readonly script?: 'inside' | 'uploaded' | 'hosted';
  /** The address of each script that the author has uploaded, by the name that it was given here. */
  readonly uploads?: Readonly<Record<string, string>>;
  /** The author has said that the game may go out with a form whose details aren't sent. */
  readonly sendsNowhere?: boolean;
  /** The attributes of its pop-up, once the author has changed any. */
  readonly popup?: Draft['attributes'];
  readonly passMark?: string;
}

/** What an author settles once, for this game and those that they make after it. */
export const hostingOf = ({ folder, script, uploads }: Delivery): Delivery =>
  withoutBlanks({ folder, script, uploads });

/** A game as it stands in the builder, with whatever is unfinished or wrong in it. */
export interface Draft extends Content, Omit<GameSetup, 'items'> {
  readonly id: string;
  /** The game or recipe that it began from. */
  readonly starter: string;
  /** The rows are still ours, so that nothing of the author's is lost by replacing them. */
  readonly isSample: boolean;
  readonly delivery: Delivery;
  /** What is in the box for pasting, and hasn't become rows yet. */
  readonly typed?: string;
}

export const KEY = /^[a-z\d]{10}$/;
export const newKey = (): string =>
  Array.from({ length: 10 }, () => Math.floor(Math.random() * 36).toString(36)).join('');

export type { ContentKind };

/** What a game takes from its author, unless it makes all of its own content. */
export const contentKindOf = (game: string): ContentKind | undefined => METAS[game]?.content?.kind;

export const hasOwnRows = ({ isSample, rows }: Draft): boolean => !isSample && rows.some(isFilled);

export function withAttribute(
  attributes: Draft['attributes'],
  name: string,
  value: string | undefined,
): Draft['attributes'] {
  if (value !== undefined) return { ...attributes, [name]: value };
  return Object.fromEntries(Object.entries(attributes).filter(([other]) => other !== name));
}

export const withTitle = (draft: Draft, title: string | undefined): Draft => ({
  ...draft,
  attributes: withAttribute(draft.attributes, 'heading', title),
});

export interface PlacedItem {
  readonly item: Item;
  /** The index of the row that it came from. */
  readonly row: number;
}

/** The rows that have something in them, as the draft's game takes them. */
export function placeItems({ game, rows, languages }: Draft): PlacedItem[] {
  const kind = contentKindOf(game);
  if (!kind) return [];
  const hasCodes = rows.some(codeOf);
  const toItem = (row: Row): Item =>
    kind === 'pairs' ? toPair(row, languages) : toPrize(row, languages[0], hasCodes);
  return rows.flatMap((row, index) => (isFilled(row) ? { item: toItem(row), row: index } : []));
}

const tidy = (face: Partial<Face>, language?: string): Partial<Face> =>
  withoutBlanks({ ...face, text: face.text?.trim(), lang: face.lang ?? language });

function toPair(row: Row, languages: readonly string[]): Item {
  const [prompt = {}, answer] = SIDES.flatMap((side, index) =>
    showsSomething(row[side]) ? tidy(row[side] ?? {}, languages[index]) : [],
  );
  const accept = row.accept?.filter(isWritten).map((text) => text.trim());
  const wrong = row.wrong?.filter(showsSomething).map((face) => tidy(face));
  return withoutBlanks({
    id: answer || row.id !== nameOf(prompt) ? row.id : undefined,
    prompt,
    answer,
    accept: accept?.length ? accept : undefined,
    wrong: wrong?.length ? wrong : undefined,
    note: row.note?.trim(),
  });
}

/** It has no id: results name a prize by its words, and two rows with the same words are one prize. */
function toPrize(row: Row, language: string | undefined, hasCodes: boolean): Item {
  const outcome = isLoss(row, hasCodes) ? 'loss' : undefined;
  return {
    prompt: tidy({ ...row.prompt, weight: weightOf(row), code: codeOf(row), outcome }, language),
  };
}

/** The game's own text colour may not read on the author's background, so one is chosen for it. */
const withInk = (look: Look): Look =>
  look.surface && !look.text ? { ...look, text: inkFor(look.surface) } : look;

const withoutInk = ({ text, ...look }: Look): Look =>
  look.surface && text === inkFor(look.surface) ? look : withoutBlanks({ ...look, text });

export const toSetup = (draft: Draft, placed = placeItems(draft)): GameSetup => ({
  id: draft.id,
  game: draft.game,
  lang: draft.lang,
  attributes: draft.attributes,
  items: placed.map(({ item }) => item),
  look: withInk(draft.look),
});

export const toDraft = ({ items, ...setup }: GameSetup, delivery: Delivery = {}): Draft => ({
  ...setup,
  id: setup.id ?? newKey(),
  // Players' saved games know an item with no id by its words.
  ...toContent(items.map((item) => ({ ...item, id: item.id ?? nameOf(item.prompt) }))),
  look: withoutInk(setup.look),
  starter: setup.game,
  isSample: false,
  delivery,
});

const isText = (value: unknown): boolean => typeof value === 'string';

/** For what comes from a file. Some damage makes it throw. */
export const isDraft = (draft: Draft): boolean =>
  GAMES.includes(draft.game) &&
  [draft.attributes, draft.look, draft.delivery].every(isObject) &&
  [draft.id, draft.starter, draft.lang, draft.typed ?? '', ...draft.languages].every(isText) &&
  Object.values(draft.attributes).every(isText) &&
  draft.rows.every((row) => [row.id, ...textsOf(row)].every(isText));

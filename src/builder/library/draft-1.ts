// The one draft that the builder kept in localStorage before it had a library.
import type { Face } from '../../content/rules/faces.js';
import { toItems } from '../../content/rules/items.js';
import { withoutBlanks } from '../../engine/json.js';
import { checkSetup } from '../../publish/check-setup.js';
import { fingerprint, type GameSetup } from '../../publish/game-setup.js';
import { isDraft, withTitle, type Delivery, type Draft } from '../model/draft.js';
import { isWritten, nameOf, showsSomething, toContent, weightOf, type Row } from '../model/rows.js';
import { gameOf } from '../model/starters.js';
import { withFormAsSending } from '../model/sending.js';
import type { Library } from './library.js';

const DRAFT_KEY = 'fliperama-builder';

type Card = Omit<Partial<Face>, 'weight'> & { readonly weight?: string };

interface List {
  readonly rows: readonly (readonly Card[])[];
  readonly languages: readonly string[];
  readonly isSample: boolean;
  readonly heading?: string;
}

interface Draft1 extends List, Omit<Draft, 'id' | 'rows'> {
  readonly delivery: Delivery & { readonly formAddress?: string; readonly asksName?: boolean };
  /** Lists by their kind, and attributes by their starter, that waited for another game. */
  readonly aside: Readonly<Record<string, List>>;
  readonly settingsAside: Readonly<Record<string, Draft['attributes']>>;
}

/** That builder's games, each with the kind of list that it took, and its recipes. */
const GAMES_THEN = [
  { game: 'parrot-memory', kind: 'pairs', recipes: ['vocabulary', 'teams'] },
  { game: 'fortune-wheel', kind: 'prizes', recipes: ['promotion', 'picker'] },
  { game: 'fortune-slots', kind: 'symbols', recipes: [] },
  { game: 'color-guess', recipes: ['daily'] },
  { game: 'blackjack-table', recipes: ['drill'] },
];
const MAX_PAIR_NAME_LENGTH = 40;
const NO_LIST: List = { rows: [], languages: [], isSample: true };

const isFilled = ({ weight, ...face }: Card): boolean =>
  showsSomething(face) || isWritten(face.code) || isWritten(weight);

/** The faces that went into that builder's outputs, by row. Players' saved games know their names. */
function facesOf({ rows, languages }: List): Partial<Face>[][] {
  const taken = new Set<string>();
  return rows.map((cards, row) => {
    const faces = cards.flatMap((card, side) => {
      const weight = weightOf({ id: '', prompt: {}, typedWeight: card.weight });
      const face = { ...card, text: card.text?.trim(), lang: card.lang ?? languages[side], weight };
      return isFilled(card) ? withoutBlanks(face) : [];
    });
    if (faces.length < 2) return faces;
    const words = faces.map(({ text }) => text).find(Boolean) ?? faces[0]?.alt ?? `${row + 1}`;
    const short = Array.from(words).slice(0, MAX_PAIR_NAME_LENGTH).join('').trim();
    let pair = short;
    for (let copy = 2; taken.has(pair); copy++) pair = `${short} (${copy})`;
    taken.add(pair);
    return faces.map((face) => ({ ...face, pair }));
  });
}

function toRows(list: List): readonly Row[] {
  const ids = facesOf(list).map((faces) => toItems(faces)[0]?.id ?? nameOf(faces[0]));
  const unique = toContent(ids.map((id) => ({ id, prompt: {} }))).rows;
  return list.rows.map(([{ weight, ...prompt } = {}, answer], index) =>
    withoutBlanks({ ...unique[index], prompt, answer, typedWeight: weight } as Row),
  );
}

/** The draft first, and then a game for each list and each starter's settings that it set aside. */
function toDrafts(old: Draft1, setupOf: (draft: Draft) => GameSetup): Draft[] {
  const { lang, look, aside, settingsAside } = old;
  const { formAddress: action, asksName, ...delivery } = old.delivery;
  const toDraft = (
    game: string,
    starter: string,
    attributes: Draft['attributes'],
    list: List,
  ): Draft => {
    const { languages, isSample, heading = attributes.heading } = list;
    const draft = withTitle(
      {
        id: '',
        game,
        // A recipe may since have moved to another game.
        starter: gameOf(starter) === game ? starter : game,
        lang,
        attributes,
        look,
        delivery,
        rows: toRows(list),
        languages,
        isSample,
      },
      heading,
    );
    try {
      const faces = facesOf(list).flat();
      return { ...draft, id: checkSetup({ ...setupOf(draft), id: undefined, faces }).id ?? '' };
    } catch {
      // It has a fault, so it never went out as it is.
      return { ...draft, id: fingerprint(draft) };
    }
  };
  const waiting = GAMES_THEN.flatMap(({ game, kind = '', recipes }) => {
    const list = game === old.game ? old : aside[kind];
    const starters = [...recipes, game].filter(
      (each) => each !== old.starter && settingsAside[each],
    );
    if (aside[kind] && starters.length === 0) starters.push(game);
    return starters.map((starter) =>
      toDraft(game, starter, settingsAside[starter] ?? {}, list ?? NO_LIST),
    );
  });
  const open = toDraft(old.game, old.starter, old.attributes, old);
  return [withFormAsSending(open, { action, asksName }), ...waiting];
}

export interface Migrated {
  /** The draft's key in the library, and where its author was. */
  readonly key: string;
  readonly language: string;
  readonly step: string;
}

/** Moves the draft into the library. It leaves its old place only once it is safe in the new. */
export async function migrateDraft(
  openStorage: () => Pick<Storage, 'getItem' | 'removeItem'>,
  library: Library,
  setupOf: (draft: Draft) => GameSetup,
): Promise<Migrated | 'damaged' | undefined> {
  let stored: string | null = null;
  let kept: Omit<Migrated, 'key'> & { version: number; draft: Draft1 };
  let drafts: Draft[];
  try {
    // A browser that blocks storage throws as soon as `localStorage` is named.
    stored = openStorage().getItem(DRAFT_KEY);
    if (stored === null) return undefined;
    kept = JSON.parse(stored);
    drafts = toDrafts(kept.draft, setupOf);
    if (kept.version !== 1 || !drafts.every(isDraft)) return 'damaged';
  } catch {
    return stored === null ? undefined : 'damaged';
  }
  // Two tabs that do this at once make the same games.
  const keyOf = (index: number): string => fingerprint([stored, index]).slice(0, 10);
  for (const [index, each] of drafts.entries()) {
    const key = keyOf(index);
    if (await library.latest(key)) continue;
    await library.save(key, { name: key, time: Date.now() - index * 1000, draft: each });
  }
  if (!library.records.hasUnsaved) openStorage().removeItem(DRAFT_KEY);
  return { key: keyOf(0), language: kept.language, step: kept.step };
}

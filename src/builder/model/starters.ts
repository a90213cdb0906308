import { contentKindOf, filledRows, withoutBlanks, type Draft, type Row } from './draft.js';

/** What a starter has in one language: its card's words, and its sample content. */
export interface StarterTexts {
  readonly name: string;
  readonly summary: string;
  readonly attributes?: Readonly<Record<string, string>>;
  readonly rows?: readonly Row[];
  readonly languages?: readonly string[];
}

interface Recipe {
  readonly game: string;
  readonly attributes: Readonly<Record<string, string>>;
}

export const RECIPES = {
  vocabulary: { game: 'parrot-memory', attributes: { rounds: '1', timer: 'off' } },
  teams: {
    game: 'parrot-memory',
    attributes: { numbered: '', draw: 'cycle', timer: 'off', fullscreen: '', sound: '' },
  },
  daily: {
    game: 'color-guess',
    attributes: { seed: 'daily', rounds: '5', tries: '2', hints: '', persist: '', history: '' },
  },
  drill: { game: 'blackjack-table', attributes: { rules: 'casino', drill: 'all', rounds: '10' } },
  promotion: {
    game: 'fortune-wheel',
    attributes: { rounds: '1', persist: '', repeat: 'daily', slices: 'equal' },
  },
  picker: {
    game: 'fortune-wheel',
    attributes: { 'remove-winner': '', duration: '4000', fullscreen: '', sound: '' },
  },
} satisfies Record<string, Recipe>;

/** A recipe with its sample content, or by its tag a game as it comes. */
export function startDraft(starter: string, lang: string, texts?: StarterTexts): Draft {
  const recipe = (RECIPES as Record<string, Recipe>)[starter];
  return {
    starter,
    game: recipe?.game ?? starter,
    lang,
    attributes: { ...recipe?.attributes, ...texts?.attributes },
    look: {},
    delivery: {},
    aside: {},
    settingsAside: {},
    rows: texts?.rows ?? [],
    languages: texts?.languages ?? [],
    isSample: true,
  };
}

export const hasOwnRows = ({ isSample, rows }: Draft): boolean =>
  !isSample && filledRows(rows).length > 0;

/** The lists that wait while `game` is edited: the author's own, for the other kinds of game. */
export function setAside(draft: Draft, heading: string | undefined, game?: string): Draft['aside'] {
  const { rows, languages } = draft;
  const [kind, editedKind] = [contentKindOf(draft.game), game && contentKindOf(game)];
  const aside = { ...draft.aside };
  if (kind && hasOwnRows(draft)) aside[kind] = { rows, languages, isSample: false, heading };
  return editedKind ? withoutBlanks({ ...aside, [editedKind]: undefined }) : aside;
}

/**
 * Moves to another starter with the author's look. Their list comes too, or waits for its game.
 * The settings are those that they left the starter with, if they have been there before.
 * @param title The author's own title, if they gave one.
 */
export function carryOver(from: Draft, to: Draft, title: string | undefined): Draft {
  const { look, lang, delivery } = from;
  const kind = contentKindOf(to.game);
  const moved = {
    ...to,
    look,
    lang,
    delivery,
    attributes: from.settingsAside[to.starter] ?? to.attributes,
    aside: setAside(from, title, to.game),
  };
  const list = kind && setAside(from, title)[kind];
  if (!list) return moved;
  const { heading = titleForOwnRows(to), ...content } = list;
  return { ...moved, ...content, attributes: withAttribute(moved.attributes, 'heading', heading) };
}

/** "Who is next?" suits any names, but "Animals in Spanish" would be wrong over other words. */
export const titleForOwnRows = ({ game, attributes }: Draft): string | undefined =>
  contentKindOf(game) === 'pairs' ? undefined : attributes.heading;

export function withAttribute(
  attributes: Draft['attributes'],
  name: string,
  value: string | undefined,
): Draft['attributes'] {
  if (value !== undefined) return { ...attributes, [name]: value };
  return Object.fromEntries(Object.entries(attributes).filter(([other]) => other !== name));
}

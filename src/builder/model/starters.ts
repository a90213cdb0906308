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
    rows: texts?.rows ?? [],
    languages: texts?.languages ?? [],
    isSample: true,
  };
}

export const hasOwnRows = ({ isSample, rows }: Draft): boolean =>
  !isSample && filledRows(rows).length > 0;

/** Moves to another starter with the author's look. Their list comes too, or waits for its game. */
export function carryOver(from: Draft, to: Draft): Draft {
  const { game, rows, languages, attributes, look, lang, delivery } = from;
  const [oldKind, newKind] = [contentKindOf(game), contentKindOf(to.game)];
  const aside = { ...from.aside };
  if (oldKind && hasOwnRows(from)) {
    aside[oldKind] = { rows, languages, isSample: false, heading: attributes.heading };
  }
  const dressed = { ...to, look, lang, delivery, aside };
  const own = newKind && aside[newKind];
  if (!own) return dressed;
  const { heading, ...content } = own;
  return {
    ...dressed,
    ...content,
    attributes: withAttribute(to.attributes, 'heading', heading),
    aside: withoutBlanks({ ...aside, [newKind]: undefined }),
  };
}

export function withAttribute(
  attributes: Draft['attributes'],
  name: string,
  value: string | undefined,
): Draft['attributes'] {
  if (value !== undefined) return { ...attributes, [name]: value };
  return Object.fromEntries(Object.entries(attributes).filter(([other]) => other !== name));
}

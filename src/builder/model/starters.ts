import { asFace, toFaces, type Item } from '../../content/rules/items.js';
import { METAS } from '../../entries/catalog/metas.js';
import type { BuilderTexts, GameMeta, StarterTexts, Thumbnail } from '../../games/meta.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { contentKindOf, filledRows, toContent, withoutBlanks, type Draft } from './draft.js';

/** What a draft begins from: a recipe, or by its tag a game as it comes. */
interface Starter {
  readonly game: string;
  readonly attributes: GameSetup['attributes'];
  readonly thumbnail: Thumbnail;
}

export const RECIPES: Readonly<Record<string, Starter>> = Object.fromEntries(
  Object.entries(METAS).flatMap(([game, { recipes = {}, thumbnail }]) =>
    Object.entries(recipes).map(([name, recipe]) => [name, { game, thumbnail, ...recipe }]),
  ),
);

export const gameOf = (starter: string): string => RECIPES[starter]?.game ?? starter;

export function gameTexts(game: string, language: string): BuilderTexts | undefined {
  const texts: GameMeta['texts'] | undefined = METAS[game]?.texts;
  return texts?.[language] ?? texts?.en;
}

export function starterTexts(starter: string, language: string): StarterTexts | undefined {
  const texts = gameTexts(gameOf(starter), language);
  return starter in RECIPES ? texts?.recipes?.[starter] : texts;
}

export const sampleOf = ({ sample = [], languages = [] }: Partial<StarterTexts> = {}): Item[] =>
  sample.map(({ prompt, answer, wrong, ...item }) => {
    const inLanguage = (face: typeof prompt, side: number): Item['prompt'] =>
      withoutBlanks({ ...asFace(face), lang: languages[side] });
    return withoutBlanks({
      ...item,
      prompt: inLanguage(prompt, 0),
      answer: answer === undefined ? undefined : inLanguage(answer, 1),
      wrong: wrong?.map(asFace),
    });
  });

/** @param item An item of a list, which the picture may show. */
export const thumbnail = (starter: string, item?: Item): unknown =>
  (RECIPES[starter] ?? METAS[starter])?.thumbnail(item);

export function startDraft(starter: string, lang: string, texts?: StarterTexts): Draft {
  const items = sampleOf(texts).map((item, index) => ({ ...item, id: `${index}` }));
  return {
    starter,
    game: gameOf(starter),
    lang,
    attributes: { ...RECIPES[starter]?.attributes, ...texts?.attributes },
    look: {},
    delivery: {},
    aside: {},
    settingsAside: {},
    ...toContent(toFaces(items)),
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

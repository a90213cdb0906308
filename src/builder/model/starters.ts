import { asFace, type Item } from '../../content/rules/items.js';
import { withoutBlanks } from '../../engine/json.js';
import { METAS } from '../../entries/catalog/metas.js';
import type { BuilderTexts, StarterTexts, Thumbnail } from '../../games/meta.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { contentKindOf, newKey, type ContentKind, type Draft } from './draft.js';
import { sampleId, toContent } from './rows.js';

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

/** The recipe that a list of this kind begins as. */
export const firstRecipeFor = (kind: ContentKind): string =>
  Object.keys(RECIPES).find((recipe) => contentKindOf(gameOf(recipe)) === kind) as string;

/** The games' words in one language, by tag. */
type Translated = Readonly<Record<string, BuilderTexts>>;

export function gameTexts(game: string, translated: Translated): BuilderTexts | undefined {
  const english = METAS[game]?.texts;
  const own = translated[game];
  if (!english || !own) return english;
  return {
    ...english,
    ...own,
    settings: { ...english.settings, ...own.settings },
    recipes: { ...english.recipes, ...own.recipes },
  };
}

/** A game of pairs that has no sample borrows the first recipe's, with its title. */
export function starterTexts(starter: string, translated: Translated): StarterTexts | undefined {
  const texts = gameTexts(gameOf(starter), translated);
  if (starter in RECIPES) return texts?.recipes?.[starter];
  if (!texts || texts.sample || contentKindOf(starter) !== 'pairs') return texts;
  const { sample, languages, attributes } = starterTexts(firstRecipeFor('pairs'), translated) ?? {};
  const title = attributes?.heading && { heading: attributes.heading };
  return { ...texts, sample, languages, attributes: { ...title, ...texts.attributes } };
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

export const startDraft = (starter: string, lang: string, texts?: StarterTexts): Draft => ({
  id: newKey(),
  starter,
  game: gameOf(starter),
  lang,
  // Any game can be half played when its page is reloaded.
  attributes: { persist: '', ...RECIPES[starter]?.attributes, ...texts?.attributes },
  look: {},
  delivery: {},
  ...toContent(sampleOf(texts).map((item) => ({ ...item, id: sampleId(item) }))),
  isSample: true,
});

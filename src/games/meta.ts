import type { TemplateResult } from 'lit';
import type { Item, ItemInput } from '../content/rules/items.js';
import type { Dictionaries } from '../language/messages.js';

type Attributes = Readonly<Record<string, string>>;

/** A small picture that needs no style sheet. It may show an item of the author's list. */
export type Thumbnail = (item?: Item) => TemplateResult;

export type ContentKind = 'pairs' | 'prizes' | 'symbols';

/** The list that a game takes. */
export interface Content {
  readonly kind: ContentKind;
  /** How many items that it can use it must have, and may have. */
  readonly min: number;
  readonly max?: number;
  /** Without this, a game of pairs can use any item that has an answer, and others any at all. */
  readonly canUse?: (item: Item, lang: string, list: readonly Item[]) => boolean;
  /** Whether a study set takes its grade from this game. The others are practice. */
  readonly isTest?: true;
  /** The properties that it needs in a study set, given the list with the misses first. */
  readonly inSet?: (items: readonly Item[]) => object;
}

/** Whether a list suits a game, and the index of each item that the game can't use. */
export function fitOf(
  { kind, min, max = Infinity, canUse = ({ answer }) => kind !== 'pairs' || !!answer }: Content,
  items: readonly Item[],
  lang: string,
): { suits: boolean; unusable: number[] } {
  const unusable = items.flatMap((item, index) => (canUse(item, lang, items) ? [] : index));
  const count = items.length - unusable.length;
  return { suits: count >= min && count <= max, unusable };
}

/** An option in an author's words. One that has none is shown with its own name and help. */
export interface SettingTexts {
  readonly label: string;
  readonly help?: string;
  /** What leaving it unset means. */
  readonly unset?: string;
  /** The names of its choices and words. */
  readonly values?: Readonly<Record<string, string>>;
  /** The choice that opens a field for free text. */
  readonly other?: string;
  readonly otherHelp?: string;
  readonly example?: string;
  /** Why the game refuses a value, by itself and beside other settings. */
  readonly invalid?: string;
  readonly conflict?: string;
}

/** A game or a recipe as it begins in one language: its card's words, and its sample. */
export interface StarterTexts {
  readonly name: string;
  readonly summary: string;
  readonly attributes?: Attributes;
  /** Without one, a game of pairs borrows a list of words. An empty one leaves it its own content. */
  readonly sample?: readonly ItemInput[];
  /** Of the sample's prompts and answers. */
  readonly languages?: readonly string[];
}

export interface BuilderTexts extends StarterTexts {
  /** By the option's name. They come before the builder's own, for options that games share. */
  readonly settings?: Readonly<Record<string, SettingTexts>>;
  readonly recipes?: Readonly<Record<string, StarterTexts>>;
}

/** A game set up for one use. */
export interface Recipe {
  readonly attributes: Attributes;
  readonly thumbnail?: Thumbnail;
}

/** What the build, the builder and the outputs know of a game. A folder with one is a game. */
export interface GameMeta {
  /** Begins the names of its exports: `Memory` for `memoryRules`, `MemoryTypes` and `MemoryStore`. */
  readonly exportName: string;
  /** Its place wherever the games are listed, lowest first. */
  readonly order: number;
  /** The gzipped bytes that a page with this game alone should download. */
  readonly budget: number;
  /**
   * Its own files on demand that the autoloader fetches beside it, each with a selector that the tag,
   * or something in it, matches when the file is sure to be needed. With `*`, a game that is alone has
   * that code in its own file.
   */
  readonly preload?: Readonly<Record<string, string>>;
  /** Absent if it makes all of its own. */
  readonly content?: Content;
  /** It offers the games of `study-games.ts`, and so is not among them. */
  readonly offersGames?: boolean;
  readonly thumbnail: Thumbnail;
  /** The options that the builder shows first, in order. All others are folded away. */
  readonly mainSettings: readonly string[];
  /** The options in milliseconds, which the builder asks for in seconds. */
  readonly durations?: readonly string[];
  /** By names that no other game uses, and that stay: authors' drafts hold them. */
  readonly recipes?: Readonly<Record<string, Recipe>>;
  /** In English, which stands in for whatever the game's `builder-translations.ts` lacks. */
  readonly texts: BuilderTexts;
}

/** A game of pairs, as another game offers it. */
export interface StudyGame {
  readonly tag: string;
  readonly content: Content;
  readonly thumbnail: Thumbnail;
  /** Its `title` in the built-in languages, for a `Localizer` whose section is the tag. */
  readonly titles: Dictionaries<'title'>;
  /** Fetches the game, if it isn't here, and registers its tag. After a failure it may be called again. */
  load(): Promise<void>;
}

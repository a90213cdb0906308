import type { Item } from '../content/rules/items.js';
import { Random } from '../engine/random.js';

/** How a game is dressed. Whatever is absent is left as the game comes. */
export interface Look {
  /** The name of a file in `themes/`. */
  readonly theme?: string;
  readonly scheme?: 'light' | 'dark' | 'auto';
  /** The brand's colours, as `#rrggbb`. */
  readonly surface?: string;
  readonly text?: string;
  readonly accent?: string;
  /** The corners, in `em`. */
  readonly radius?: number;
  readonly logo?: { readonly image: string; readonly alt: string };
}

/** One game as its author set it up. It is data and nothing else, so that a link may carry it. */
export interface GameSetup {
  /** Stays through every edit, and names the game that each player saves. See `idOf`. */
  readonly id?: string;
  /** The game's tag. */
  readonly game: string;
  readonly lang: string;
  /** The element's attributes, by name. A switch that is on has the empty text. */
  readonly attributes: Readonly<Record<string, string>>;
  /** Pairs, symbols or prizes. */
  readonly items: readonly Item[];
  readonly look: Look;
}

/** For a link or a preview. Whoever writes a link mustn't be able to collect details on another's site. */
export const withoutSending = (setup: GameSetup): GameSetup => ({
  ...setup,
  attributes: Object.fromEntries(
    Object.entries(setup.attributes).filter(([name]) => !isForSending(name)),
  ),
});

export const isForSending = (attribute: string): boolean => /^send-?(to|as)$/.test(attribute);

const LETTERS = 12;

/** A short name for some data. Saved games are found by it, so it must never change. */
export function fingerprint(data: unknown): string {
  const random = Random.fromSeed(JSON.stringify(data));
  return Array.from({ length: LETTERS }, () => random.below(36).toString(36)).join('');
}

/** A set-up with no id of its own is known by all that is in it. */
export const idOf = ({ id, game, lang, attributes, items, look }: GameSetup): string =>
  id ?? fingerprint([game, lang, attributes, items, look]);

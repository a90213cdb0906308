import type { Slice } from '../games/fortune-wheel/rules/slices.js';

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
  /** The game's tag. */
  readonly game: string;
  readonly lang: string;
  /** The element's attributes, by name. A switch that is on has the empty text. */
  readonly attributes: Readonly<Record<string, string>>;
  /** Cards, symbols or slices, as the `faces` property takes them. */
  readonly faces: readonly Partial<Slice>[];
  readonly look: Look;
}

/** One look of a game. Storybook shows each; the tests run axe on each and measure its layout. */
export interface Scene<Game> {
  /** One sentence for the manual. */
  readonly about: string;
  /** The element, as an author would write it. */
  readonly html: string;
  /** What an author would set by script, such as `resolveSpin`. Its source is shown to be copied. */
  readonly properties?: Partial<Game>;
  /** Whether the scene's content may make the game taller than its usual height. */
  readonly grows?: boolean;
  /** Whether the labelled picture of the game's parts opens on this scene, and not the first. */
  readonly showsParts?: boolean;
  /** Brings the game to the phase on show, as a player would. */
  readonly act?: (game: Game) => unknown;
}

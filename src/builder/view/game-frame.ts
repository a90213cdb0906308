import { dressGame } from '../../publish/create-game.js';
import { dressPage } from '../../publish/dress-page.js';
import { withoutSending, type GameSetup } from '../../publish/game-setup.js';
import { loadGame } from '../../publish/load-game.js';

/** As `#rrggbb`. */
export type GameColors = Readonly<Record<'surface' | 'text' | 'accent', string>>;

/** A page like the embed's, so that the game has a viewport of its own and none of our styles. */
export const FRAME_PAGE =
  '<!doctype html><html><title>Fliperama</title><link rel="stylesheet" href="embed.css"><body>';

/** A preview keeps no game or history, and opens no prompt of the browser's while its author types. */
const LEFT_OUT = ['persist', 'history', 'repeat', 'prompts'];

/** The real game, in a frame that has loaded `FRAME_PAGE`. */
export class GameFrame {
  #game: HTMLElement | undefined;
  #wanted: GameSetup | undefined;

  constructor(readonly page: Document) {}

  /** @param isInOrder Whether a game that would shuffle its questions asks them as they are listed. */
  async show(setup: GameSetup, isInOrder: boolean): Promise<void> {
    this.#wanted = setup;
    await loadGame(setup, this.page);
    if (setup !== this.#wanted) return;
    const attributes = Object.entries(setup.attributes).filter(
      ([name]) => !LEFT_OUT.includes(name),
    );
    const previewed = withoutSending({ ...setup, attributes: Object.fromEntries(attributes) });
    dressPage(previewed, this.page);
    const game =
      this.#game?.localName === setup.game ? this.#game : this.page.createElement(setup.game);
    dressGame(game, previewed);
    if ('order' in game) game.order = isInOrder ? setup.items.map(({ id }) => id) : null;
    if (game !== this.#game) this.page.body.replaceChildren(game);
    this.#game = game;
  }

  /** The next `show` begins a new game. */
  forget(): void {
    this.#game = undefined;
  }

  /** What the game's own colours, its theme and the author's choices come to. */
  async readColors(): Promise<GameColors | undefined> {
    const game = this.#game as (HTMLElement & { updateComplete?: Promise<unknown> }) | undefined;
    await game?.updateComplete;
    const base = game?.shadowRoot?.querySelector<HTMLElement>('[part=base]');
    if (!base) return undefined;
    const resolve = (role: string): string => {
      base.style.outlineColor = `var(--_${role})`;
      return toHex(getComputedStyle(base).outlineColor);
    };
    return { surface: resolve('surface'), text: resolve('text'), accent: resolve('accent') };
  }
}

/** A canvas writes any opaque colour that it is given in this form. */
function toHex(color: string): string {
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = color;
  return context.fillStyle;
}

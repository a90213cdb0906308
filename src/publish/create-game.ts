import { toFaces } from '../content/rules/items.js';
import type { GameSetup, Look } from './game-setup.js';
import { lookProperties } from './look.js';

/** The set-up that each game was last given. */
const given = new WeakMap<HTMLElement, GameSetup>();

/**
 * A game as its author set it up. `loadGame` defines it, and `dressPage` loads its theme.
 * A set-up from outside goes through `checkSetup` first.
 */
export function createGame(setup: GameSetup, page: Document = document): HTMLElement {
  const game = page.createElement(setup.game);
  dressGame(game, setup);
  return game;
}

/** Gives a game another set-up. It plays on, unless what has changed shapes its rules. */
export function dressGame(game: HTMLElement, setup: GameSetup): void {
  const before = given.get(game);
  given.set(game, setup);
  for (const name in { ...before?.attributes, ...setup.attributes }) {
    setAttribute(game, name, setup.attributes[name]);
  }
  setAttribute(game, 'lang', setup.lang);
  const { items } = setup;
  if (items !== before?.items && (items.length || before?.items.length)) {
    Object.assign(game, 'items' in game ? { items } : { faces: toFaces(items) });
  }
  applyLook(game, setup.look);
}

function applyLook(game: HTMLElement, look: Look): void {
  setAttribute(game, 'data-fl-theme', look.theme);
  for (const [name, value] of Object.entries(lookProperties(look))) {
    game.style.setProperty(name, value ?? '');
  }
  const shown = game.querySelector('[slot=logo]');
  if (!look.logo) return shown?.remove();
  const logo = shown ?? game.appendChild(game.ownerDocument.createElement('img'));
  logo.slot = 'logo';
  setAttribute(logo, 'alt', look.logo.alt);
  setAttribute(logo, 'src', look.logo.image);
}

function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
}

import { asSwitch } from '../engine/options.js';
import { idOf, type GameSetup } from './game-setup.js';

/** Saves a file's game under its id, so that it goes on when the file comes again by another name. */
export function savedAsFile(setup: GameSetup): GameSetup {
  const { game, attributes } = setup;
  if (asSwitch(attributes.persist ?? 'off') !== true) return setup;
  const slot = `file ${idOf(setup)}`;
  try {
    moveKeys(`:${game}:${location.pathname}#`, `:${game}:${slot}`);
  } catch {
    // The game itself tells of storage that is blocked or full.
  }
  return { ...setup, attributes: { ...attributes, persist: slot } };
}

/** A file of format 1 saved its game under its path. */
function moveKeys(oldEnding: string, newEnding: string): void {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith('fliperama'));
  if (keys.some((key) => key.endsWith(newEnding))) return;
  for (const key of keys.filter((each) => each.endsWith(oldEnding))) {
    localStorage.setItem(key.slice(0, -oldEnding.length) + newEnding, localStorage[key] as string);
    localStorage.removeItem(key);
  }
}

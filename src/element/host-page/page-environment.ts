import { isServer, type ReactiveControllerHost } from 'lit';
import type { Environment, GameStorage } from '../../store/environment.js';
import { hasScriptsToRun } from './page-load.js';
import { PageSlot } from './page-slot.js';

/** Only naming `localStorage` throws in a sandbox, so that is left to each call. */
const browserStorage: GameStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

/** A server knows of no saved game, and keeps none. */
const serverStorage: GameStorage = { getItem: () => null, setItem() {}, removeItem() {} };

/**
 * The world as a store in an element sees it: the browser's storage, and the element's events.
 *
 * @param gameInDefaultSlot Gives the game's name, for as long as its `persist` is only a switch.
 */
export function pageEnvironment(
  element: ReactiveControllerHost & HTMLElement,
  gameInDefaultSlot: () => string | undefined,
): Environment {
  const slot = new PageSlot(element, gameInDefaultSlot);

  return {
    storage: isServer ? serverStorage : browserStorage,
    defaultSlot: () => (isServer ? { name: '' } : slot.address()),
    host: {
      isConnected: () => element.isConnected,
      isLoading: hasScriptsToRun,
      dispatch: (type, detail, cancelable) =>
        element.dispatchEvent(
          new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true }),
        ),
    },
  };
}

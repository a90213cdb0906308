import { isServer, type ReactiveControllerHost } from 'lit';
import type { Environment, GameStorage } from '../../store/environment.js';
import { hasScriptsToRun } from './page-load.js';
import type { Occupant } from './page-slot.js';
import { pageSlotModule } from './page-slot.on-demand.js';

/** In the order in which they entered the page, which is the same at every visit. */
const connected = new Set<Occupant>();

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
  const occupant: Occupant = { host: element, game: gameInDefaultSlot };
  element.addController({
    hostConnected() {
      pageSlotModule.module?.rejoin(occupant, connected);
      connected.add(occupant);
    },
    hostDisconnected: () => connected.delete(occupant),
  });

  return {
    storage: isServer ? serverStorage : browserStorage,
    defaultSlot: () =>
      isServer ? undefined : pageSlotModule.module?.addressOf(occupant, connected),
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

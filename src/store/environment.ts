import type { Clock } from './clock.js';

/** `localStorage`, or anything like it. Each method may throw. */
export interface GameStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

const unavailable = (): never => {
  throw new Error('No storage was handed in.');
};

/** Makes `persist` say that it can't save, as blocked storage does. */
export const NO_STORAGE: GameStorage = {
  getItem: unavailable,
  setItem: unavailable,
  removeItem: unavailable,
};

export interface SlotAddress {
  readonly name: string;
  /** What the first release, which told fewer pages and elements apart, called this slot. */
  readonly formerName?: string;
}

/** An element that passes a store's events on. It calls `deliver` after each of its updates. */
export interface EventHost {
  /** While it isn't, events wait. */
  isConnected(): boolean;
  /** While it is, a new game's first events wait for the scripts that may yet listen. */
  isLoading(): boolean;
  /** Returns `false` if the event was cancelled. */
  dispatch(type: string, detail: object, cancelable: boolean): boolean;
}

/** What a store is handed of the world around it. */
export interface Environment {
  /** Where `persist` saves. */
  readonly storage?: GameStorage;
  readonly clock?: Clock;
  /** The slot of a `persist` that is only a switch. */
  defaultSlot?(): SlotAddress | undefined;
  readonly host?: EventHost;
}

import type { Extras } from './extras.js';

let loaded: Extras | undefined;
let failures = 0;

export const extrasAtHand = (): Extras | undefined => loaded;

export async function loadExtras(): Promise<Extras> {
  // Browsers remember an import that failed, so each retry needs an address of its own.
  const file = `blackjack-extras.js${failures ? `?retry=${failures}` : ''}`;
  try {
    loaded ??= ((await import(new URL(file, import.meta.url).href)) as { extras: Extras }).extras;
    return loaded;
  } catch (error) {
    failures++;
    throw error;
  }
}

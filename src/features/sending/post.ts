import type { Fields } from '../feature.js';

export type Delivery =
  /** `taken` has a good answer. `unread` has one that the receiver lets no other site read. */
  | { readonly outcome: 'taken' | 'unread' | 'unreachable' | 'slow' }
  | { readonly outcome: 'refused'; readonly status: number };

export const PATIENCE_SECONDS = 15;

export const hasArrived = ({ outcome }: Delivery): boolean =>
  outcome === 'taken' || outcome === 'unread';

/** @param renames As `send-as` has them. */
export function encodeFields(fields: Fields, renames: string | null): URLSearchParams {
  const pairs = (renames ?? '').split(',').map((pair) => pair.split(':').map((it) => it.trim()));
  const rename = (name: string): string => pairs.find(([from]) => from === name)?.[1] ?? name;
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) =>
      [value ?? ''].flat().flatMap((each) => (each === '' ? [] : [[rename(name), `${each}`]])),
    ),
  );
}

/** Posts once, as a form would, and never rejects. */
export async function post(address: string, body: URLSearchParams): Promise<Delivery> {
  try {
    // Form services answer this header with a status, in place of a page for people.
    const headers = { accept: 'application/json' };
    const { ok, status } = await fetch(address, { method: 'POST', headers, body });
    return ok ? { outcome: 'taken' } : { outcome: 'refused', status };
  } catch {
    // An answer that can't be read fails just as a dead connection does. An empty request tells which.
    return fetch(address, { method: 'HEAD', mode: 'no-cors', cache: 'no-store' }).then(
      () => ({ outcome: 'unread' }),
      () => ({ outcome: 'unreachable' }),
    );
  }
}

/** Stops waiting after a while. The post itself goes on, as it may have arrived. */
export const withPatience = (delivery: Promise<Delivery>): Promise<Delivery> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_SECONDS * 1000, { outcome: 'slow' });
    void delivery.then(resolve).finally(() => clearTimeout(timer));
  });

import { asSwitch } from '../../../engine/options.js';
import { withheld } from './parent.js';

/** The slots that are made for a path, a link, a file or an embed, which no author has named. */
const GENERATED = /^(\/|link |file |embed )/;
const TOPICS = ['-earlier', '-history', '-name', '-muted', ''];

/** The `persist` that a query asks for. Anyone can write a query, so none may name a page's slot. */
export function ownSlot(tag: string, persist: string): string {
  if (asSwitch(persist) !== undefined) return persist;
  const name = persist.trim();
  const own = `embed ${name}`;
  try {
    if (!GENERATED.test(name)) copyUnclaimed(`${tag}:${name}`, `${tag}:${own}`);
    if (localStorage.getItem(`fliperama-copied:${tag}:${own}`) !== null) withheld.add('state');
  } catch {
    // The game itself reports storage that is blocked or full.
  }
  return own;
}

/**
 * Earlier releases let an embed save under the bare name, and nothing tells its game from that of a
 * page. So the original is left alone, and the copy is marked as not for the parent's eyes.
 */
function copyUnclaimed(from: string, to: string): void {
  const read = (topic: string): string | null => localStorage.getItem(`fliperama${topic}:${from}`);
  // A page that has opened the slot keeps here what it didn't claim of it.
  const unclaimed = read('-unclaimed');
  if (!(unclaimed ?? read('')) || localStorage.getItem(`fliperama:${to}`)) return;
  localStorage.setItem(`fliperama-copied:${to}`, '');
  if (unclaimed) return localStorage.setItem(`fliperama:${to}`, unclaimed);
  for (const topic of TOPICS) {
    const value = read(topic);
    if (value !== null) localStorage.setItem(`fliperama${topic}:${to}`, value);
  }
}

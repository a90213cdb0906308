import type { Listeners } from '../../store/listeners.js';

/** The browser tells only other tabs of a write. This tells the other games on this page. */
const SAVED = 'fliperama-saved';

interface Follower {
  readonly saves: Listeners;
  catchUp(): unknown;
  setVisible(isVisible: boolean): void;
}

/**
 * Tells a store when another game or tab has saved, and when the page is hidden or seen again.
 * Gives the function that stops it.
 */
export function followPage(store: Follower): () => void {
  const following = new AbortController();
  const { signal } = following;
  let isSaving = false;
  const catchUp = (): unknown => isSaving || store.catchUp();
  const tellVisibility = (): void => store.setVisible(!document.hidden);

  window.addEventListener('storage', catchUp, { signal });
  window.addEventListener(SAVED, catchUp, { signal });
  window.addEventListener('pagehide', () => store.setVisible(false), { signal });
  window.addEventListener('pageshow', tellVisibility, { signal });
  document.addEventListener('visibilitychange', tellVisibility, { signal });
  const stopTelling = store.saves.add(() => {
    isSaving = true;
    window.dispatchEvent(new Event(SAVED));
    isSaving = false;
  });
  tellVisibility();

  return () => {
    following.abort();
    stopTelling();
  };
}

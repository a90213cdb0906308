// When a pop-up may open by itself.

export const TRIGGERS = ['delay', 'exit', 'scroll'] as const;

const DAY_MS = 86_400_000;
const PAUSE_MS = 1500;
/** A frame may hold a field that the page can't see, such as a card's number. */
const TYPED_IN =
  'iframe, textarea, select, :read-write, input:not([type=checkbox], [type=radio], [type=button], [type=submit])';

/** Calls `fire` at each of these triggers, until the signal aborts. */
export function watchTriggers(
  triggers: string,
  seconds: number,
  fire: () => void,
  signal: AbortSignal,
): void {
  if (triggers.includes('delay')) {
    const timer = setTimeout(fire, seconds * 1000);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }
  if (triggers.includes('exit')) {
    const onOut = ({ relatedTarget, clientY }: MouseEvent): unknown =>
      !relatedTarget && clientY <= 0 && fire();
    document.addEventListener('mouseout', onOut, { signal });
  }
  if (triggers.includes('scroll')) {
    // Some pages scroll their body or a wrapper as tall as the window, and not the document.
    const onScroll = ({ target }: Event): void => {
      const box = target instanceof Element ? target : document.scrollingElement;
      if (!box || box.clientHeight < innerHeight * 0.75) return;
      if (box.scrollTop > (box.scrollHeight - box.clientHeight) / 2) fire();
    };
    document.addEventListener('scroll', onScroll, { signal, capture: true });
  }
}

function isVisitorBusy(): boolean {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const isInDialog = document.activeElement?.closest('dialog, [aria-modal=true], fl-popup[open]');
  return document.hidden || !!focused?.matches(TYPED_IN) || !!isInDialog;
}

/** Waits while the visitor is typing, in a dialog or away, and then for a pause. */
export async function whenVisitorIsFree(signal: AbortSignal): Promise<void> {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  while (!signal.aborted && isVisitorBusy()) {
    while (!signal.aborted && isVisitorBusy()) await pause();
    // They may only be on their way to the next field, or to the form's button.
    await pause();
  }
}

const keyOf = (name: string): string => `fliperama-popup:${name}`;

export function wasSeenWithin(name: string, days: number): boolean {
  try {
    return Math.abs(Date.now() - Number(localStorage.getItem(keyOf(name)))) < days * DAY_MS;
  } catch {
    return false;
  }
}

export function markSeen(name: string): void {
  try {
    localStorage.setItem(keyOf(name), `${Date.now()}`);
  } catch {
    // With no storage, it opens once for each page that is loaded.
  }
}

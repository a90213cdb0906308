/** A second click later than this is meant, whatever the browser's click count says. */
const DOUBLE_CLICK_MS = 400;

/**
 * Keeps a double click or a held key from pressing a button twice, or from pressing the button
 * that has just taken its place, as when a modal opens or closes. Mark a button that is meant to be
 * pressed fast `data-repeatable`.
 */
export function guardAgainstRepeats(root: ShadowRoot): void {
  let last: { button: HTMLElement; time: number } | undefined;

  const guardedButton = (event: Event): HTMLElement | null =>
    (event.target as Element).closest('button:not([data-repeatable])');

  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  root.addEventListener(
    'click',
    (event) => {
      const button = guardedButton(event);
      if (!button) return;
      const isRepeat =
        last &&
        (event as MouseEvent).detail > 1 &&
        event.timeStamp - last.time < DOUBLE_CLICK_MS &&
        (last.button === button ||
          !last.button.isConnected ||
          last.button.closest('dialog') !== button.closest('dialog'));
      if (isRepeat) swallow(event);
      else last = { button, time: event.timeStamp };
    },
    true,
  );

  root.addEventListener('keydown', (event) => {
    const { key, repeat } = event as KeyboardEvent;
    if (repeat && (key === 'Enter' || key === ' ') && guardedButton(event)) swallow(event);
  });
}

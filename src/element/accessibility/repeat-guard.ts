/** A second click later than this is meant, whatever the browser's click count says. */
const DOUBLE_CLICK_MS = 400;
/** Nobody reads a new button and decides on it sooner. */
const READING_MS = 600;
/** How far a pointer strays between two presses on one spot, in pixels. */
const STRAY = { mouse: 5, finger: 24 };

/** A button that may be pressed fast, or whose second press only undoes its first. */
const REPEATABLE = '[data-repeatable], [aria-pressed], [aria-expanded]';

interface Press {
  readonly button: HTMLElement;
  readonly label: string | null;
  readonly event: MouseEvent;
}

const isByKey = ({ event }: Press): boolean => event.detail === 0;

function isDoubleClick(first: Press, second: Press): boolean {
  return (
    second.event.detail > 1 &&
    second.event.timeStamp - first.event.timeStamp < DOUBLE_CLICK_MS &&
    (first.button === second.button ||
      !first.button.isConnected ||
      first.button.closest('dialog') !== second.button.closest('dialog'))
  );
}

/** Whether the same press, made again, has met a button that does something else. */
function meetsNewButton(first: Press, second: Press): boolean {
  const { event } = second;
  const stray = (event as PointerEvent).pointerType === 'touch' ? STRAY.finger : STRAY.mouse;
  const distance = Math.hypot(
    event.clientX - first.event.clientX,
    event.clientY - first.event.clientY,
  );
  return (
    event.timeStamp - first.event.timeStamp < READING_MS &&
    first.label !== second.label &&
    (isByKey(second) ? isByKey(first) : distance <= stray)
  );
}

/**
 * Keeps a double click, a held key or a key pressed twice from pressing a button again, or from
 * pressing the one that has just taken its place. Mark a button that is meant to be pressed fast
 * `data-repeatable`.
 */
export function guardAgainstRepeats(root: ShadowRoot): void {
  let last: Press | undefined;

  const buttonOf = (event: Event): HTMLElement | null =>
    (event.target as Element).closest('button');

  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  const onClick = (event: MouseEvent): void => {
    const button = buttonOf(event);
    if (!button || !event.isTrusted) return;
    const press = { button, label: button.textContent, event };
    const isRepeat =
      last &&
      !button.matches(REPEATABLE) &&
      (isDoubleClick(last, press) || meetsNewButton(last, press));
    if (isRepeat) swallow(event);
    else last = press;
  };

  const onKeydown = (event: KeyboardEvent): void => {
    // Whoever has moved the focus has chosen the next button.
    if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
    else if (event.repeat && buttonOf(event)?.matches(':not([data-repeatable])')) swallow(event);
  };

  root.addEventListener('click', onClick as EventListener, true);
  root.addEventListener('keydown', onKeydown as EventListener, true);
}

import type { ReactiveControllerHost } from 'lit';
import { afterPaint } from '../after-paint.js';

/**
 * Makes a grid of buttons one tab stop, walked with the arrow keys, Home and End.
 * Bind it as the grid's `keydown` and `focusin` listener, and give each button its `tabIndex`.
 */
export class RovingFocus implements EventListenerObject {
  #current = 0;

  constructor(private readonly host: ReactiveControllerHost) {}

  tabIndex(index: number, count: number): 0 | -1 {
    return index === Math.min(this.#current, count - 1) ? 0 : -1;
  }

  handleEvent(event: Event): void {
    const grid = event.currentTarget as HTMLElement;
    const buttons = [...grid.querySelectorAll('button')];
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    if (index < 0) return;
    if (event.type === 'focusin') return this.#moveStop(index, event.target as Element);
    const { key, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
    const forward = getComputedStyle(grid).direction === 'rtl' ? -1 : 1;
    const target = {
      ArrowRight: index + forward,
      ArrowLeft: index - forward,
      ArrowDown: inNextRow(buttons, index, 1),
      ArrowUp: inNextRow(buttons, index, -1),
      Home: 0,
      End: buttons.length - 1,
    }[key];
    if (target === undefined || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[target]?.focus();
  }

  #moveStop(index: number, button: Element): void {
    if (index === this.#current) return;
    this.#current = index;
    // A press is answered on screen before the game is redrawn for the sake of its tab stop.
    if (button.matches(':active')) afterPaint(() => this.host.requestUpdate());
    else this.host.requestUpdate();
  }
}

/** The nearest button in the row below or above, as laid out: a short last row may be centred. */
function inNextRow(buttons: readonly HTMLElement[], index: number, step: 1 | -1): number {
  const places = buttons.map(({ offsetTop: top, offsetLeft: left }, at) => ({ top, left, at }));
  const from = places[index] as (typeof places)[number];
  const onward = places.filter(({ top }) => (top - from.top) * step > 0);
  const rowTop = onward.at(step > 0 ? 0 : -1)?.top;
  // Of two that are about as near, going down takes the first and going up the last, which leads back.
  const distance = ({ left, at }: typeof from): number =>
    Math.abs(left - from.left) + 3 * step * at;
  const row = onward.filter(({ top }) => top === rowTop);
  return row.sort((one, other) => distance(one) - distance(other))[0]?.at ?? index;
}

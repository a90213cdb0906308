import type { ReactiveControllerHost } from 'lit';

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
    if (event.type === 'focusin') {
      if (index !== this.#current) this.host.requestUpdate();
      this.#current = index;
      return;
    }
    const { key, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
    const forward = getComputedStyle(grid).direction === 'rtl' ? -1 : 1;
    // Rows are read from the layout, which depends on the container.
    const columns = buttons.filter((each) => each.offsetTop === buttons[0]?.offsetTop).length;
    const last = buttons.length - 1;
    const isAboveLastRow = buttons[index]?.offsetTop !== buttons[last]?.offsetTop;
    const target = {
      ArrowRight: index + forward,
      ArrowLeft: index - forward,
      ArrowDown: isAboveLastRow ? Math.min(index + columns, last) : index,
      ArrowUp: index - columns,
      Home: 0,
      End: last,
    }[key];
    if (target === undefined || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[target]?.focus();
  }
}

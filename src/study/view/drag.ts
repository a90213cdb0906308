/** A press that strays less than this, in pixels, is a click. */
const SLACK = 12;

export interface Drag {
  /** How far the pointer has come, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly event: PointerEvent;
}

export interface DragListener {
  move(drag: Drag): void;
  /** Has no drag if the browser took the gesture over, as it does to scroll. */
  end(drag?: Drag): void;
}

/**
 * Lets the pressed element be dragged. Meanwhile it has `data-dragged`, and its styles have the
 * way that it has come in `--_x` and `--_y`.
 */
export function followDrag(press: PointerEvent, listener: DragListener): void {
  if (!press.isPrimary || press.button !== 0) return;
  const element = press.currentTarget as HTMLElement;
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  let drag: Drag | undefined;

  const move = (event: PointerEvent): void => {
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!event.buttons || !event.isPrimary || (!drag && Math.hypot(x, y) < SLACK)) return;
    drag = { x, y, event };
    element.toggleAttribute('data-dragged', true);
    element.style.setProperty('--_x', `${x}px`);
    element.style.setProperty('--_y', `${y}px`);
    listener.move(drag);
  };

  const end = ({ type, isPrimary }: PointerEvent): void => {
    if (!isPrimary) return;
    // The click that comes with a drop is no click.
    if (drag)
      element.addEventListener('click', (click) => click.stopImmediatePropagation(), options);
    setTimeout(() => following.abort());
    element.removeAttribute('data-dragged');
    if (drag) listener.end(type === 'pointerup' ? drag : undefined);
  };

  element.setPointerCapture(press.pointerId);
  element.addEventListener('pointermove', move, options);
  element.addEventListener('pointerup', end, options);
  element.addEventListener('pointercancel', end, options);
}

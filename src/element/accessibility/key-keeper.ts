/** Keys that mean the same to the page wherever the focus is. */
const PAGE_KEYS = /^(Tab|Escape|F\d+)$/;

function isUsed({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const control = target as Element;
  if (control.matches('input, select, textarea')) {
    return !ctrlKey && !metaKey && !PAGE_KEYS.test(key);
  }
  return control.matches('button, summary') && (key === ' ' || key === 'Enter');
}

/**
 * Keeps the keys that a game uses from a page's own shortcuts, as in a slide deck. Those would see
 * the game and not its button or field, and so couldn't know to stand back.
 */
export function keepKeys(root: ShadowRoot): void {
  /** The keys that went down without the page hearing of it. Some pages act as a key comes up. */
  const kept = new Set<string>();
  const on = (type: string, listener: (event: KeyboardEvent) => void, capture = false): void =>
    root.addEventListener(type, listener as EventListener, capture);

  // A board stops its own arrows, so every key counts as kept until it is seen to pass.
  on('keydown', ({ code }) => kept.add(code), true);
  on('keydown', (event) => {
    if (root.contains(event.target as Node) && isUsed(event)) event.stopPropagation();
    if (!event.cancelBubble) kept.delete(event.code);
  });
  on('keypress', (event) => kept.has(event.code) && event.stopPropagation());
  on('keyup', (event) => kept.delete(event.code) && event.stopPropagation());
}

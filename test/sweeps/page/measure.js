/** What sticks out sideways, and which buttons are under 44 px. */
export function measure(game) {
  const frame = game.getBoundingClientRect();
  const shown = [
    ...game.shadowRoot.querySelectorAll('button, input, h2, .status, .readout'),
  ].filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('dialog'));
  const name = (each) => each.getAttribute('aria-label') ?? each.textContent.trim();
  const sticksOut = (each) => {
    const { left, right } = each.getBoundingClientRect();
    return (
      left < frame.left ||
      right > frame.right ||
      (each.scrollWidth > each.clientWidth + 1 && each.matches('.button, h2'))
    );
  };
  return {
    height: Math.round(frame.height),
    scrolls: document.documentElement.scrollWidth > innerWidth,
    outside: shown.filter(sticksOut).map(name),
    small: shown
      .filter(
        (each) => each.matches('button') && Math.min(each.offsetWidth, each.offsetHeight) < 44,
      )
      .map(name),
  };
}

/** The texts that reach past their button, their dialog or the game. */
export function findSpills(game) {
  const spills = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    const isShown = parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isShown || !/\p{L}/u.test(data) || parent.closest('.unseen')) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = (parent.closest('button, dialog') ?? game).getBoundingClientRect();
    if (text.left < box.left - 1 || text.right > box.right + 1) spills.push(data.trim());
  }
  return spills;
}

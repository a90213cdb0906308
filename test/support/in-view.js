// Checks, inside a whole-page test's page, that a game fits its box.

/** Phones on their side and upright, the least box there is, a tablet and a projector. */
export const BOXES = [
  { width: 740, height: 360 },
  { width: 568, height: 320 },
  { width: 320, height: 480 },
  { width: 320, height: 320 },
  { width: 768, height: 1024 },
  { width: 1920, height: 1080 },
];

/** Resizes the viewport, and waits until whatever observes sizes has had its turn. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
}

/**
 * Names what a player needs and can't see: what is cut off, covered or too small to make out.
 * A panel that is meant to scroll must be in view, but its content needn't be.
 */
export function findOutOfView(game) {
  const NEEDED = `button, input, h2, .status, .readout b, .scrolls-inside, [part~=summary],
    [part~=card], [part~=total], [part~=reel], [part~=target]`;
  const root = game.shadowRoot;
  const modal = root.querySelector(':modal');
  const limits = modal ? new DOMRect(0, 0, innerWidth, innerHeight) : game.getBoundingClientRect();

  const isWithin = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;

  function isCutOff(element) {
    const box = element.getBoundingClientRect();
    if (!isWithin(box, limits)) return true;
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const { overflowY, display } = getComputedStyle(parent);
      const clips = overflowY !== 'visible' && display !== 'contents';
      if (clips && !isWithin(box, parent.getBoundingClientRect())) return true;
      if (parent === modal) break;
    }
    return element.matches('.status, .button') && element.scrollHeight > element.clientHeight + 2;
  }

  const isTooSmall = (element) =>
    element.matches('button, [part~=card], [part~=reel]') && element.offsetHeight < 24;

  function isCovered(element) {
    if (!element.matches('button, input') || element.closest('[inert]')) return false;
    if (getComputedStyle(element).pointerEvents === 'none') return false;
    const { x, y, width, height } = element.getBoundingClientRect();
    const onTop = root.elementFromPoint(x + width / 2, y + height / 2);
    // A memory card's enlarged text lies over the board until it is pressed.
    return !element.contains(onTop) && !onTop?.closest('[part=enlarged]');
  }

  return [...(modal ?? root).querySelectorAll(NEEDED)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => !each.parentElement.closest('.scrolls-inside, .unseen'))
    .filter((each) => each.textContent.trim() || !each.matches('.status'))
    .filter((each) => isCutOff(each) || isTooSmall(each) || isCovered(each))
    .map((each) => each.ariaLabel ?? (each.textContent.trim().slice(0, 40) || each.className));
}

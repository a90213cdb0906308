/** An element, then the host of each shadow root around it. */
export function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [element, ...withHosts(host)] : [element];
}

/** The `lang` that applies to an element, as the page wrote it. `closest` stops at a shadow root. */
export const nearestLang = (element: Element): string =>
  withHosts(element)
    .map((each) => each.closest('[lang]'))
    .find(Boolean)
    ?.getAttribute('lang') ?? '';

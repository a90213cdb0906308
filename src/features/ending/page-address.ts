/** What nearly every program that carries a link leaves whole. */
const MAX_LENGTH = 2000;

/** How a page says that its address is not for others. */
const PRIVATE =
  'meta[name=robots i][content*=noindex i], meta[name=referrer i][content=no-referrer i]';

/** A fragment that names a page of an app, as in `#/games/colours`. */
const ROUTE = /^#!?\/[\w/-]+(?=\?|$)/;

/**
 * An address that leads a friend to a game on this page, if there is one. A frame's own may be any
 * host's sandbox, so it counts only where the framed page has declared it.
 */
export function pageAddress(): string | undefined {
  let outer = document;
  while (outer.defaultView?.frameElement) outer = outer.defaultView.frameElement.ownerDocument;
  const address = (outer.defaultView === top && publicAddress(outer)) || declaredAddress(document);
  return address && /^https?:/.test(address) && address.length <= MAX_LENGTH ? address : undefined;
}

/** The address bar's query and fragment may hold a token, as may what follows a path's semicolon. */
function publicAddress(page: Document): string | undefined {
  if (page.querySelector(PRIVATE)) return undefined;
  const { origin, pathname, hash } = page.location;
  const address = declaredAddress(page) ?? origin + pathname.replace(/;.*/, '');
  return address.includes('#') ? address : address + (ROUTE.exec(hash) ?? '');
}

/** Many sites declare their home page on every page, so one with another path doesn't count. */
function declaredAddress(page: Document): string | undefined {
  if (page.querySelector(PRIVATE)) return undefined;
  const { origin, pathname } = page.location;
  return [
    page.querySelector<HTMLMetaElement>('meta[property="og:url"]')?.content,
    page.querySelector<HTMLLinkElement>('link[rel~=canonical i]')?.href,
  ].find((address) => address?.split(/[?#]/)[0] === origin + pathname);
}

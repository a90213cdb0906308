/** A link that fetches a module once it is added to the page. */
export function modulePreload(address: string): HTMLLinkElement {
  const link = document.createElement('link');
  link.rel = 'modulepreload';
  link.href = address;
  // An import inherits its script's nonce, but a link must be given one.
  link.nonce = document.querySelector<HTMLElement>('script[nonce]')?.nonce ?? '';
  return link;
}

// What a game must know of its children before their reader is here.

export const NOT_FACES = 'script, noscript, style, template, br, [slot], [hidden]';
export const STRUCTURE = 'table, ul, ol, dl';
/** Some translators heed no attribute. They are known by the `<font>` that they put around words. */
export const TRANSLATED = 'font:not([face], [color], [size])';

// Not `instanceof`, which fails for a game that has moved to another document.
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

export const mayBeFace = (node: Node): boolean =>
  isElement(node)
    ? !node.matches(NOT_FACES)
    : node.nodeType === Node.TEXT_NODE && !!node.textContent?.trim();

export const hasList = (host: Element): boolean => [...host.childNodes].some(mayBeFace);

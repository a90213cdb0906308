/**
 * Adds a script to a page and waits for it: a page on a disk can neither fetch nor import.
 * Gives its element, or `undefined` if it didn't arrive.
 */
export function runScript(
  src: string,
  page: Document = document,
  type = '',
): Promise<HTMLScriptElement | undefined> {
  const script = Object.assign(page.createElement('script'), { src, type, charset: 'utf-8' });
  return new Promise((settle) => {
    script.onload = () => settle(script);
    script.onerror = () => settle(undefined);
    page.head.append(script);
  });
}

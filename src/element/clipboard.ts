/**
 * Copies an element's text, and returns whether that worked. Where the page may not write to the
 * clipboard, the text is left selected for the player to copy.
 */
export async function copyText(source: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    getSelection()?.setBaseAndExtent(source, 0, source, source.childNodes.length);
    return document.execCommand('copy');
  }
}

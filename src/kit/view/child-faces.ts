import type { ReactiveControllerHost } from 'lit';
import type { Settings } from '../../engine/settings.js';

const NOT_FACES = 'script, noscript, style, template, br, [slot], [hidden]';
const PICTURE = 'img, svg';
const INVISIBLE = /[\u200b\ufeff]/g;

type RawFace = Readonly<Record<string, string | undefined>>;

/** Reads the host's children as its `faces` setting, now and whenever they change. */
export function readChildrenAsFaces(
  host: ReactiveControllerHost & HTMLElement,
  settings: Settings,
): void {
  let observer: MutationObserver | undefined;
  const read = (): void => settings.imply({ faces: readChildren(host) });

  settings.beforeRead = () => {
    // A server's stand-in for an element has no children to read.
    if (!host.children) return;
    if (observer) {
      if (observer.takeRecords().length === 0) return;
    } else {
      observer = new MutationObserver(() => {
        read();
        host.requestUpdate();
      });
      observer.observe(host, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    }
    read();
    host.requestUpdate();
  };
}

const readChildren = (parent: Element, lang?: string): RawFace[] =>
  [...parent.children].flatMap((child) => readChild(child, lang));

/** `lang` is that of the wrappers around the child. */
function readChild(child: Element, lang?: string): RawFace[] {
  if (child.matches(NOT_FACES)) return [];
  if (isWrapper(child)) return readChildren(child, child.getAttribute('lang') ?? lang);

  const picture = child.matches(PICTURE) ? child : child.querySelector(PICTURE);
  const text = picture === child ? '' : visibleText(child);
  const image = picture ? pictureAddress(picture) : undefined;
  // An editor may have wrapped the marked-up element in a link or in bold.
  const read = (name: string): string | undefined =>
    child.getAttribute(name) ?? child.querySelector(`[${name}]`)?.getAttribute(name) ?? undefined;
  const alt = read('alt') ?? read('aria-label') ?? picture?.querySelector('title')?.textContent;
  // A picture with a name but no address is a mistake to report, not debris.
  if (!text && !image && !(picture && alt)) return [];
  return [
    {
      text,
      image,
      alt,
      id: read('data-id'),
      pair: read('data-pair'),
      audio: read('data-audio'),
      weight: read('data-weight'),
      lang: read('lang') ?? lang,
    },
  ];
}

/** A paragraph, or bold around marked faces, that has no words or `data-` of its own. */
const isWrapper = (element: Element): boolean =>
  (element.localName === 'p' || element.querySelectorAll('[data-pair]').length > 1) &&
  !element.matches('[data-pair], [data-id], [data-audio], [data-weight]') &&
  [...element.childNodes].every((node) => node.nodeType !== Node.TEXT_NODE || !visibleText(node));

function visibleText(node: Node): string {
  const words = (each: Node): string => {
    if (each.nodeType === Node.TEXT_NODE) return each.textContent ?? '';
    if (each instanceof Element && each.matches(`${NOT_FACES}, svg`)) return ' ';
    return [...each.childNodes].map(words).join('');
  };
  return words(node).replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

const pictureAddress = (picture: Element): string | undefined =>
  picture.localName === 'svg'
    ? `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`
    : (picture.getAttribute('src') ?? undefined);

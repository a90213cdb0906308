import type { ReactiveControllerHost } from 'lit';
import type { Problem } from '../engine/options.js';
import type { Settings } from '../engine/settings.js';
import { Loader } from '../loading/loader.js';
import { isElement, NOT_FACES, type Reading, type ReadingOptions } from './children/reading.js';
import { richFacesModule } from './view/rich-faces.on-demand.js';
import { firstReadings } from './rules/faces.js';
import { otherShapeOption, toItems, type RowFace } from './rules/items.js';

const MOST_NOTICES = 5;

/** Abandons a pass over the children, which is made again once the rich reader is here. */
class StillLoading extends Error {}

/**
 * Reads the host's children as its `faces` and `items` settings, now and whenever they change.
 * @param readFaces Without it, the whole reader is fetched once there are children.
 */
export function watchChildren(
  host: ReactiveControllerHost & HTMLElement,
  settings: Settings,
  options: ReadingOptions,
  readFaces = (reading: Reading) => reading.rich().readFaces(reading),
): void {
  let observer: MutationObserver | undefined;
  let failure: string | undefined;
  const loader = new Loader(
    {
      refresh: read,
      fail(_code, message) {
        failure = message.replace(/\.$/, '');
        read();
      },
    },
    richFacesModule,
  );

  function read(): void {
    const reading: Reading = {
      ...options,
      host,
      notices: [],
      richIfHere: () => loader.request(),
      rich() {
        const rich = loader.request();
        if (rich) return rich;
        throw failure ? new RangeError(failure) : new StillLoading();
      },
    };
    // Only one of the two settings has the notices or the refusal, which are then told once.
    const main = settings.options.faces === otherShapeOption ? 'items' : 'faces';
    const nodes = [...host.childNodes].filter(mayBeFace);
    let untranslated: Element[] = nodes.filter(isElement);
    try {
      const faces = nodes.length ? readFaces(reading) : [];
      // Bare text has no element of its own to mark.
      if (faces.length && !untranslated.length) untranslated = [host];
      firstReadings.set(faces, () => loader.module?.readAsFirstRelease(host));
      // The options check what the page wrote.
      const list = { faces, items: toItems(faces as RowFace[]) };
      settings.imply(list);
      settings.imply(
        { [main]: list[main] },
        { notices: reading.notices.slice(0, MOST_NOTICES).map(toNotice) },
      );
    } catch (error) {
      const isPending = error instanceof StillLoading;
      // Children that are nested too deep overflow the stack, which is a refusal like any other.
      const refusal = error instanceof RangeError ? error : new RangeError(String(error));
      settings.imply({ faces: null, items: null });
      settings.imply({ [main]: isPending ? null : refusal }, { isPending });
    }
    untranslated.forEach(keepFromTranslators);
    observer?.takeRecords();
    host.requestUpdate();
  }

  const touchesChildren = ({ target, attributeName }: MutationRecord): boolean =>
    target !== host || !attributeName || attributeName === 'lang';
  const isEdit = (records: MutationRecord[]): boolean =>
    records.some(touchesChildren) && !records.some(isByTranslator);

  settings.beforeRead = () => {
    // A server's stand-in for an element has no children to read.
    if (!host.children) return;
    if (observer) {
      if (!isEdit(observer.takeRecords())) return;
    } else {
      observer = new MutationObserver((records) => isEdit(records) && read());
      observer.observe(host, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    }
    read();
  };
}

const mayBeFace = (node: Node): boolean =>
  isElement(node)
    ? !node.matches(NOT_FACES)
    : node.nodeType === Node.TEXT_NODE && !!node.textContent?.trim();

/** A translated list would be another game, and in a vocabulary both sides would say the same. */
function keepFromTranslators(element: Element): void {
  // A drawing's markup is its identity.
  if (!element.matches('svg, [translate]')) element.setAttribute('translate', 'no');
}

/** Some translators heed no attribute. They are known by the `<font>` that they put around words. */
const isByTranslator = ({ addedNodes }: MutationRecord): boolean =>
  [...addedNodes].some(
    (node) => isElement(node) && node.matches('font:not([face], [color], [size])'),
  );

const toNotice = (message: string): Problem => ({ code: 'content', message, isNotice: true });

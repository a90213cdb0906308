import type { ReactiveControllerHost } from 'lit';
import type { Settings } from '../engine/settings.js';
import { Loader } from '../loading/loader.js';
import type { OnDemand } from '../loading/on-demand.js';
import { childrenModule } from './children/imply-list.on-demand.js';
import type { Reading, ReadingOptions } from './children/reading.js';
import { hasList, isElement, mayBeFace, STRUCTURE, TRANSLATED } from './children/nodes.js';
import { richReaderModule } from './children/rich-reader.on-demand.js';
import { otherShapeOption } from './rules/items.js';

/** Abandons a pass over the children, which is made again once its reader is here. */
class StillLoading extends Error {}

/** The reader of children, if a tag has any. */
export const readerFor = (host: Element): OnDemand<unknown> | false =>
  hasList(host) && childrenModule;

/** Reads the host's children as its `faces` and `items` settings, now and whenever they change. */
export function readChildrenAsFaces(
  host: ReactiveControllerHost & HTMLElement,
  settings: Settings,
  options: ReadingOptions = {},
): void {
  let observer: MutationObserver | undefined;
  let failure: string | undefined;
  const waiter = {
    refresh: read,
    fail(_code: string, message: string): void {
      failure = message.replace(/\.$/, '');
      read();
    },
  };
  const plain = new Loader(waiter, childrenModule);
  const rich = new Loader(waiter, richReaderModule);

  function need<Module>(loader: Loader<Module>): Module {
    const module = loader.request();
    if (module) return module;
    throw loader.failed ? new RangeError(failure) : new StillLoading();
  }

  function read(): void {
    const reading: Reading = {
      ...options,
      host,
      notices: [],
      richIfHere: () => rich.request(),
      rich: () => need(rich),
    };
    // The two readers then arrive side by side.
    if (host.querySelector(`:scope > :is(${STRUCTURE}):not([slot])`)) rich.request();
    // Only one of the two settings has the notices or the refusal, which are then told once.
    const main = settings.options.faces === otherShapeOption ? 'items' : 'faces';
    const nodes = [...host.childNodes].filter(mayBeFace);
    let untranslated: Element[] = nodes.filter(isElement);
    try {
      if (nodes.length === 0) settings.imply({ faces: [], items: [] });
      // Bare text has no element of its own to mark.
      else if (need(plain).implyList(reading, settings, main) && !untranslated.length)
        untranslated = [host];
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

/** A translated list would be another game, and in a vocabulary both sides would say the same. */
function keepFromTranslators(element: Element): void {
  // A drawing's markup is its identity.
  if (!element.matches('svg, [translate]')) element.setAttribute('translate', 'no');
}

const isByTranslator = ({ addedNodes }: MutationRecord): boolean =>
  [...addedNodes].some((node) => isElement(node) && node.matches(TRANSLATED));

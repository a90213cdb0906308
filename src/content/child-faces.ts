import type { ReactiveControllerHost } from 'lit';
import type { Problem } from '../engine/options.js';
import type { Settings } from '../engine/settings.js';
import { Loader } from '../loading/loader.js';
import { readDeck } from './children/read-children.js';
import type { Reading, ReadingOptions } from './children/reading.js';
import { faceExtras } from './view/face-extras.on-demand.js';

const MOST_NOTICES = 5;

/** Abandons a pass over the children, which is made again once the extras are here. */
class ExtrasNeeded extends Error {}

/** Reads the host's children as its `faces` setting, now and whenever they change. */
export function readChildrenAsFaces(
  host: ReactiveControllerHost & HTMLElement,
  settings: Settings,
  options: ReadingOptions = {},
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
    faceExtras,
  );

  function read(): void {
    const reading: Reading = {
      ...options,
      host,
      notices: [],
      extrasIfHere: () => loader.request(),
      extras() {
        const extras = loader.request();
        if (extras) return extras;
        throw failure ? new RangeError(failure) : new ExtrasNeeded();
      },
    };
    try {
      const faces = readDeck(reading);
      settings.imply({ faces }, { notices: reading.notices.slice(0, MOST_NOTICES).map(toNotice) });
    } catch (error) {
      const isPending = error instanceof ExtrasNeeded;
      // Children that are nested too deep overflow the stack, which is a refusal like any other.
      const refusal = error instanceof RangeError ? error : new RangeError(String(error));
      settings.imply({ faces: isPending ? null : refusal }, { isPending });
    }
    host.requestUpdate();
  }

  const touchesChildren = ({ target, attributeName }: MutationRecord): boolean =>
    target !== host || !attributeName || attributeName === 'lang';

  settings.beforeRead = () => {
    // A server's stand-in for an element has no children to read.
    if (!host.children) return;
    if (observer) {
      if (!observer.takeRecords().some(touchesChildren)) return;
    } else {
      observer = new MutationObserver((records) => records.some(touchesChildren) && read());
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

const toNotice = (message: string): Problem => ({ code: 'content', message, isNotice: true });

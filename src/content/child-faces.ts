import type { ReactiveControllerHost } from 'lit';
import type { Problem } from '../engine/options.js';
import type { Settings } from '../engine/settings.js';
import { Loader } from '../loading/loader.js';
import { readFaces } from './children/read-children.js';
import type { Reading, ReadingOptions } from './children/reading.js';
import { firstReadings } from './rules/faces.js';
import { toItems, type RowFace } from './rules/items.js';
import { faceExtras } from './view/face-extras.on-demand.js';

const MOST_NOTICES = 5;

/** Abandons a pass over the children, which is made again once the extras are here. */
class ExtrasNeeded extends Error {}

/** Reads the host's children as its `faces` and `items` settings, now and whenever they change. */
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
    // Only one of the two settings has the notices or the refusal, which are then told once.
    const main = 'faces' in settings.options ? 'faces' : 'items';
    try {
      const faces = readFaces(reading);
      firstReadings.set(faces, () => loader.module?.readAsFirstRelease(host));
      // The options check what the page wrote.
      const list = { faces, items: toItems(faces as RowFace[]) };
      settings.imply(list);
      settings.imply(
        { [main]: list[main] },
        { notices: reading.notices.slice(0, MOST_NOTICES).map(toNotice) },
      );
    } catch (error) {
      const isPending = error instanceof ExtrasNeeded;
      // Children that are nested too deep overflow the stack, which is a refusal like any other.
      const refusal = error instanceof RangeError ? error : new RangeError(String(error));
      settings.imply({ faces: null, items: null });
      settings.imply({ [main]: isPending ? null : refusal }, { isPending });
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

import { strFromU8, unzipSync } from 'fflate';
import { withoutBlanks } from '../../engine/json.js';
import { GAMES } from '../../entries/catalog/names.js';
import { parseUrl } from '../addresses.js';
import type { GameSetup } from '../game-setup.js';
import { isLinkFragment, unpackLink } from '../link.js';
import { readPageData } from '../page-data.js';
import { SetupError } from '../setup-error.js';
import { SCRIPT_HEADING } from './game-script.js';
import type { PopupAttributes } from './html.js';
import { countLostFields, readForm, readPopup, readSetup, type ResultsForm } from './read-html.js';
import { MANIFEST, START_PAGE } from './scorm-package.js';

export interface Reopened {
  readonly setup: GameSetup;
  /** Of HTML that had a form around its game. */
  readonly form?: ResultsForm;
  /** Of HTML that had a pop-up around it. */
  readonly popup?: PopupAttributes;
  /** Of HTML to whose sign-up form fields were added by hand. */
  readonly lostFields?: number;
  /** Of a SCORM package that had one. */
  readonly passMark?: number;
}

const MAX_MEGABYTES = 20;
const ZIP_SIGNATURE = 'PK\x03\x04';

function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1_000_000) {
    throw new SetupError('too-big', { megabytes: MAX_MEGABYTES });
  }
}

/**
 * Takes back a link, an iframe, pasted HTML, an offline file or a SCORM package. Nothing in them is
 * run or fetched. Anything else is refused with the code `no-game`.
 */
export async function reopen(input: string | Blob): Promise<Reopened> {
  const file = new Blob([input]);
  checkSize(file.size);
  const isZip = (await file.slice(0, ZIP_SIGNATURE.length).text()) === ZIP_SIGNATURE;
  return isZip
    ? fromPackage(new Uint8Array(await file.arrayBuffer()))
    : fromText(await file.text());
}

const fragmentOf = (address: string | null): string => parseUrl(address ?? '')?.hash ?? '';

async function fromText(text: string): Promise<Reopened> {
  if (text.startsWith(SCRIPT_HEADING)) throw new SetupError('only-script', {});
  const page = new DOMParser().parseFromString(text, 'text/html');
  const setup = readPageData(page);
  if (setup) return { setup };

  const game = page.querySelector<HTMLElement>(GAMES.join());
  if (game) {
    return withoutBlanks({
      setup: readSetup(game),
      form: readForm(game),
      popup: readPopup(game),
      lostFields: countLostFields(game) || undefined,
    });
  }
  const frames = [...page.querySelectorAll('iframe')].map((frame) => frame.getAttribute('src'));
  const fragment = [text, ...frames].map(fragmentOf).find(isLinkFragment);
  if (!fragment) throw new SetupError('no-game', {});
  return { setup: await unpackLink(fragment) };
}

async function fromPackage(zip: Uint8Array): Promise<Reopened> {
  const { [START_PAGE]: page, [MANIFEST]: manifest } = unzip(zip);
  if (!page || !manifest) throw new SetupError('no-game', {});
  const passMark = /masteryscore>(\d+)</.exec(strFromU8(manifest))?.[1];
  return { ...(await fromText(strFromU8(page))), ...(passMark && { passMark: Number(passMark) }) };
}

function unzip(zip: Uint8Array): Partial<Record<string, Uint8Array>> {
  let unpacked = 0;
  try {
    return unzipSync(zip, {
      filter({ name, originalSize }) {
        const isWanted = name === START_PAGE || name === MANIFEST;
        // No entry is unpacked past the size that it declares.
        if (isWanted) checkSize((unpacked += originalSize));
        return isWanted;
      },
    });
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError('invalid', { field: 'package' });
  }
}

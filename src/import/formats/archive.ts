import { strFromU8 } from 'fflate';
import { DeckError } from '../problems.js';
import { keyOf } from './zip.js';

/** The files of a zip, by their names in any case. */
export interface Archive {
  has(name: string): boolean;
  /** Throws if there is no such file. */
  textOf(name: string): string;
  /** A picture or a sound as a `data:` address, which is made once however many cards use it. */
  addressOf(name: string, type?: string): string | undefined;
}

const MEDIA_TYPE = /^(image|audio)\/[\w.+-]+$/;
const PICTURE_ENDING = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;
export function toArchive(files: ReadonlyMap<string, Uint8Array>): Archive {
  const addresses = new Map<string, string>();
  return {
    has: (name) => files.has(keyOf(name)),
    textOf(name) {
      const bytes = files.get(keyOf(name));
      if (!bytes) throw new DeckError('damaged', {});
      return new TextDecoder().decode(bytes);
    },
    addressOf(name, stated = '') {
      const bytes = files.get(keyOf(name));
      const type = MEDIA_TYPE.test(stated) ? stated : pictureTypeOf(name);
      if (bytes && type && !addresses.has(name)) {
        addresses.set(name, `data:${type};base64,${btoa(strFromU8(bytes, true))}`);
      }
      return addresses.get(name);
    },
  };
}

function pictureTypeOf(name: string): string | undefined {
  const ending = PICTURE_ENDING.exec(name)?.[1]?.toLowerCase();
  return ending && `image/${{ jpg: 'jpeg', svg: 'svg+xml' }[ending] ?? ending}`;
}

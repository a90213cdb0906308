// A link holds little, so its pictures may be smaller than the game's own.
import type { GameSetup } from '../../publish/game-setup.js';
import { makeLink, SetupError, type LinkOutput } from '../../publish/outputs/index.js';
import { swapMedia } from '../model/swap-media.js';
import { scaleEmbedded } from './media.js';

/** In pixels. Below the last, a picture would look blurred on its card. */
const SMALLER_SIDES = [240, 160];

export interface FittedLink extends LinkOutput {
  /** The longer side of its pictures, if they had to be made smaller. */
  readonly pictureSide?: number;
}

const swapPictures = (setup: GameSetup, swap: (picture: string) => string | undefined): GameSetup =>
  swapMedia(setup, (source) => (source.startsWith('data:image/') && swap(source)) || source);

/** Each embedded picture beside its smaller copy. */
function shrink(setup: GameSetup, side: number): Promise<(readonly [string, string])[]> {
  const pictures = new Set<string>();
  swapPictures(setup, (picture) => void pictures.add(picture));
  return Promise.all(
    Array.from(pictures, async (picture) => [picture, await scaleEmbedded(picture, side)] as const),
  );
}

export async function makeFittedLink(setup: GameSetup, folder: string): Promise<FittedLink> {
  let refusal: unknown;
  for (const pictureSide of [undefined, ...SMALLER_SIDES]) {
    const smaller = new Map(pictureSide ? await shrink(setup, pictureSide) : []);
    if (pictureSide && smaller.size === 0) break;
    try {
      const fitted = swapPictures(setup, (picture) => smaller.get(picture));
      return { ...(await makeLink(fitted, folder)), pictureSide };
    } catch (error) {
      if (!isTooLong(error)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

export const isTooLong = (error: unknown): boolean =>
  error instanceof SetupError && error.code === 'link-too-long';

/** Puts back the author's pictures, where a link that came from their game has smaller copies. */
export async function withOwnPictures(setup: GameSetup, own: GameSetup): Promise<GameSetup> {
  const copies = await Promise.all(SMALLER_SIDES.map((side) => shrink(own, side)));
  const originals = new Map(copies.flat().map(([picture, copy]) => [copy, picture]));
  return swapPictures(setup, (picture) => originals.get(picture));
}

import type { GameSetup } from './game-setup.js';

/** Where a picture or a sound is: in its address, on the web, or beside the page. */
type AddressKind = 'embedded' | 'web' | 'relative';

const EMBEDDED_MEDIA = /^data:(image|audio|video)\//i;
const ANY_PAGE = 'https://page.invalid/';

export function parseUrl(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

export const isWebUrl = (url: URL | undefined): url is URL => /^https?:$/.test(url?.protocol ?? '');

/** `undefined` for any other scheme. The browser's own parser judges, so no spelling gets past. */
export function addressKind(address: string): AddressKind | undefined {
  if (EMBEDDED_MEDIA.test(address)) return 'embedded';
  if (isWebUrl(parseUrl(address))) return 'web';
  return isWebUrl(parseUrl(address, ANY_PAGE)) ? 'relative' : undefined;
}

/** The addresses of a set-up's pictures, sounds and logo that are of one kind, each once. */
export function mediaAddresses(
  { items, look }: GameSetup,
  kind: AddressKind | undefined,
): string[] {
  const faces = items.flatMap(({ prompt, answer = {}, wrong = [] }) => [prompt, answer, ...wrong]);
  const all = new Set([...faces.flatMap(({ image, audio }) => [image, audio]), look.logo?.image]);
  return [...all].flatMap((address) => (address && addressKind(address) === kind ? address : []));
}

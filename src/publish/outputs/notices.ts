import { mediaAddresses } from '../addresses.js';
import type { GameSetup } from '../game-setup.js';

/** What an author should know about an output that was made all the same. */
export type Notice =
  /** The games' files are on this computer or its network, so the output won't work for anyone else. */
  | { readonly code: 'local-files'; readonly params: { address: string } }
  /** Some mail, chat and site builders cut a link of this length. Browsers open it. */
  | { readonly code: 'long-link'; readonly params: { length: number } }
  /** The content is set by a script, which some editors remove. */
  | { readonly code: 'scripted-content'; readonly params: Record<string, never> }
  /** This many pictures and sounds are given by a web address, and so need the network. */
  | { readonly code: 'needs-network'; readonly params: { count: number } }
  /** This many have an address such as `dog.png`, and must be put beside the page. */
  | { readonly code: 'needs-files'; readonly params: { count: number } };

/** A name with no dot, which a file's empty one is too, and the endings that the internet lacks. */
const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|lan|internal|home\.arpa)$/;
const PRIVATE_NUMBER = /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+)+$/;

export const isLocal = ({ protocol, hostname }: URL): boolean =>
  protocol === 'file:' || PRIVATE_NAME.test(hostname) || PRIVATE_NUMBER.test(hostname);

export const hostingNotices = (url: URL): Notice[] =>
  isLocal(url) ? [{ code: 'local-files', params: { address: url.href } }] : [];

export function mediaNotices(setup: GameSetup, kind: 'web' | 'relative'): Notice[] {
  const count = mediaAddresses(setup, kind).length;
  const code = kind === 'web' ? 'needs-network' : 'needs-files';
  return count ? [{ code, params: { count } }] : [];
}

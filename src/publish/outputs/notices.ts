import { mediaAddresses } from '../addresses.js';
import type { GameSetup } from '../game-setup.js';

/** What an author should know about an output that was made all the same. */
export type Notice =
  /** The games' files are on this computer alone, so the output won't work for anyone else. */
  | { readonly code: 'local-files'; readonly params: { address: string } }
  /** Some mail, chat and site builders cut a link of this length. Browsers open it. */
  | { readonly code: 'long-link'; readonly params: { length: number } }
  /** The content is set by a script, which some editors remove. */
  | { readonly code: 'scripted-content'; readonly params: Record<string, never> }
  /** This many pictures and sounds are given by a web address, and so need the network. */
  | { readonly code: 'needs-network'; readonly params: { count: number } }
  /** This many have an address such as `dog.png`, and must be put beside the page. */
  | { readonly code: 'needs-files'; readonly params: { count: number } };

const LOOPBACK = /^(|localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

export const hostingNotices = (folder: URL): Notice[] =>
  folder.protocol === 'file:' || LOOPBACK.test(folder.hostname)
    ? [{ code: 'local-files', params: { address: folder.href } }]
    : [];

export function mediaNotices(setup: GameSetup, kind: 'web' | 'relative'): Notice[] {
  const count = mediaAddresses(setup, kind).length;
  const code = kind === 'web' ? 'needs-network' : 'needs-files';
  return count ? [{ code, params: { count } }] : [];
}

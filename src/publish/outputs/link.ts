import type { GameSetup } from '../game-setup.js';
import { packLink } from '../link.js';
import { folderAt } from './files.js';
import { element } from './markup.js';
import { hostingNotices, type Notice } from './notices.js';
import { titleOf } from './title.js';

export interface LinkOutput {
  readonly link: string;
  /** The HTML of a frame that shows the link. */
  readonly iframe: string;
  readonly notices: readonly Notice[];
}

/** What nearly every program that carries a link leaves whole. */
const SAFE_LENGTH = 2_000;

/** @param folder Where `dist/cdn` is hosted. */
export async function makeLink(setup: GameSetup, folder: string | URL): Promise<LinkOutput> {
  const hosted = folderAt(folder);
  const link = await packLink(setup, new URL('embed.html', hosted).href);
  const iframe = element('iframe', {
    title: titleOf(setup),
    width: '100%',
    height: 600,
    allow: 'clipboard-write; fullscreen',
    style: 'border: 0',
    src: link,
  });
  const notices = hostingNotices(hosted);
  if (link.length > SAFE_LENGTH)
    notices.push({ code: 'long-link', params: { length: link.length } });
  return { link, iframe, notices };
}

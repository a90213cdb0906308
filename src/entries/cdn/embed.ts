// The script of embed.html: one game, described by a link's fragment or by the query string,
// reporting to the parent page.
import { isLinkFragment } from '../../publish/link.js';
import { gameFromLink } from './embed/from-link.js';
import { gameFromQuery, PAGE_PARAMETERS } from './embed/from-query.js';
import { noticeOf } from './embed/notice.js';
import { relayEvents, reportHeight } from './embed/parent.js';

const query = new URLSearchParams(location.search);

/** An address with no game in its query is a link, even if none of its fragment is left. */
const isLink = (): boolean => !query.has('game') || isLinkFragment(location.hash);

/** For a shared result: all of this page's address that describes the game, and nothing else. */
function declareAddress(game: HTMLElement): void {
  const kept = [...query].filter(
    ([name]) => name !== 'id' && (PAGE_PARAMETERS.includes(name) || game.hasAttribute(name)),
  );
  const own = wasLink ? location.hash : `?${new URLSearchParams(kept)}`;
  const meta = document.head.appendChild(document.createElement('meta'));
  meta.setAttribute('property', 'og:url');
  meta.content = location.origin + location.pathname + own;
}

function show(content: HTMLElement | string): void {
  if (typeof content !== 'string') {
    relayEvents(content);
    declareAddress(content);
  }
  document.body.append(content);
  reportHeight();
}

const wasLink = isLink();
// Going from one link to another changes only the fragment, which loads nothing by itself.
addEventListener('hashchange', () => (wasLink || isLink()) && location.reload());

document.documentElement.classList.add('ready');
const game = wasLink ? gameFromLink(location.hash, query.get('id') ?? '') : gameFromQuery(query);
void game.catch(noticeOf).then(show);

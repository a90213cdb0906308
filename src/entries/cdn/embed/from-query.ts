import { GAMES, THEMES } from '../../catalog/names.js';
import { gameClass } from '../../../publish/check-setup.js';
import { dressPage } from '../../../publish/dress-page.js';
import { isForSending, type Look } from '../../../publish/game-setup.js';
import { loadGame } from '../../../publish/load-game.js';
import { COLOR_SCHEMES } from '../../../publish/look.js';
import { ownSlot } from './own-slot.js';
import { complain } from './parent.js';

export const PAGE_PARAMETERS = ['game', 'lang', 'theme', 'scheme', 'face', 'id'];

/** The game that a query describes, or else the sentence that says how to name one. */
export async function gameFromQuery(query: URLSearchParams): Promise<HTMLElement | string> {
  const word = (name: string): string => query.get(name)?.trim().toLowerCase() ?? '';
  const choice = (name: string, choices: readonly string[]): string | undefined => {
    if (choices.includes(word(name))) return word(name);
    if (word(name)) complain(`${name} was ignored: use ${choices.join(', ')}.`);
    return undefined;
  };
  const scheme = choice('scheme', Object.keys(COLOR_SCHEMES)) as Look['scheme'];
  const lang = query.get('lang') ?? 'en';
  dressPage({ lang, look: { scheme, theme: choice('theme', THEMES) } });
  await loadGame({ game: word('game'), lang });
  if (GAMES.includes(word('game'))) return createGame(word('game'), query);

  const message = `In this page's address, game must be one of ${GAMES.join(', ')}.`;
  complain(message);
  return message;
}

function createGame(tag: string, query: URLSearchParams): HTMLElement {
  const game = document.createElement(tag);
  const { observedAttributes } = gameClass(tag);
  for (const [name, value] of query) {
    if (name === 'persist') game.setAttribute(name, ownSlot(tag, value));
    else if (isForSending(name))
      complain(`${name} was ignored: a link holds no address to post to.`);
    else if (observedAttributes.includes(name)) game.setAttribute(name, value);
    else if (!PAGE_PARAMETERS.includes(name))
      complain(`${name} was ignored: <${tag}> has no such attribute.`);
  }
  // Every embed shares this page's path. A game's slot takes in the canonical query and the id.
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'canonical', href: location.href }),
  );
  game.id = query.get('id') ?? '';
  for (const textContent of query.getAll('face')) {
    game.append(Object.assign(document.createElement('span'), { textContent }));
  }
  return game;
}

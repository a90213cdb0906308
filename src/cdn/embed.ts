// The script of embed.html: one game, described by the query string, reporting to the parent page.
import { USUAL_HEIGHT } from '../base/frame-fit.js';
import { EVENTS, GAMES } from '../catalog/names.js';
import { localeFile } from './catalog.js';

/** Written into the bundle by the build: the names of the files in `themes/`. */
declare const THEMES: readonly string[];

const PAGE_PARAMETERS = ['game', 'lang', 'theme', 'scheme', 'face', 'id'];

const query = new URLSearchParams(location.search);
const word = (name: string): string => query.get(name)?.trim().toLowerCase() ?? '';

function post(type: string, fields: object): void {
  parent.postMessage({ source: 'fliperama', id: query.get('id'), type, ...fields }, '*');
}

function complain(message: string): void {
  console.warn(message);
  post('game-error', { detail: { game: word('game'), code: 'option', message } });
}

function dressPage(): void {
  const root = document.documentElement;
  root.lang = query.get('lang') ?? 'en';
  const locale = localeFile(root.lang);
  if (locale)
    document.head.append(Object.assign(document.createElement('script'), { src: locale }));

  const scheme = { light: 'light', dark: 'dark', auto: 'light dark' }[word('scheme')];
  if (typeof scheme === 'string') root.style.colorScheme = scheme;
  else if (word('scheme')) complain('scheme was ignored: use light, dark, auto.');

  if (THEMES.includes(word('theme'))) {
    const href = `themes/${word('theme')}.css`;
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href }),
    );
  } else if (word('theme')) {
    complain(`theme was ignored: use ${THEMES.join(', ')}.`);
  }
}

function createGame(tag: string): HTMLElement {
  const game = document.createElement(tag);
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const [name, value] of query) {
    if (observedAttributes.includes(name)) game.setAttribute(name, value);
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
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => {
      const detail = { ...(event as CustomEvent<Record<string, unknown>>).detail };
      // Any page can frame this one.
      delete detail.phone;
      delete detail.email;
      delete detail.fields;
      post(type, { detail });
    });
  }
  return game;
}

/** A game fills its frame, so what it asks of the parent mustn't depend on what it was given. */
function wantedHeight(): number {
  const game = document.body.firstElementChild;
  if (!game?.shadowRoot) return document.body.getBoundingClientRect().height;
  return USUAL_HEIGHT * parseFloat(getComputedStyle(game).fontSize);
}

dressPage();
if (GAMES.includes(word('game'))) {
  document.body.append(createGame(word('game')));
} else {
  const message = `Add ?game= to this page's address, with one of ${GAMES.join(', ')}.`;
  document.body.append(message);
  complain(message);
}
document.documentElement.classList.add('ready');
new ResizeObserver(() => post('resize', { height: Math.ceil(wantedHeight()) })).observe(
  document.body,
);

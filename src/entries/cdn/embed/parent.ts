// What the embed tells the page that frames it.
import { USUAL_HEIGHT } from '../../../element/host-page/frame-fit.js';
import { EVENTS } from '../../catalog/names.js';

const query = new URLSearchParams(location.search);

/** Any page can frame this one, so it isn't sent these fields of an event. */
export const withheld = new Set(['phone', 'email', 'fields']);

function post(type: string, fields: object): void {
  parent.postMessage({ source: 'fliperama', id: query.get('id'), type, ...fields }, '*');
}

export function complain(message: string): void {
  console.warn(message);
  const game = query.get('game')?.trim().toLowerCase() ?? '';
  post('game-error', { detail: { game, code: 'option', message } });
}

export function relayEvents(game: HTMLElement): void {
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => {
      const detail = { ...(event as CustomEvent<Record<string, unknown>>).detail };
      for (const field of withheld) Reflect.deleteProperty(detail, field);
      post(type, { detail });
    });
  }
}

/** A game fills its frame, so what it asks of the parent mustn't depend on what it was given. */
function wantedHeight(): number {
  const game = document.body.firstElementChild;
  if (!game?.shadowRoot) return document.body.getBoundingClientRect().height;
  return USUAL_HEIGHT * parseFloat(getComputedStyle(game).fontSize);
}

export function reportHeight(): void {
  new ResizeObserver(() => post('resize', { height: Math.ceil(wantedHeight()) })).observe(
    document.body,
  );
}

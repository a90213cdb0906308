import { sameJson } from '../../engine/json.js';
import type { SlotAddress } from '../../store/environment.js';

/** A game's element, as the slots know it. */
export interface Occupant {
  readonly host: HTMLElement;
  /** Gives the game's name, for as long as it is saved in this slot. */
  readonly game: () => string | undefined;
  /** Read once, so that a single-page app's navigation doesn't swap games. */
  page?: Page;
  number?: number;
}

interface Page {
  readonly path: string;
  readonly query: string;
}

/**
 * Names the slot of a `persist` that is only a switch, from the page and the element's `id`. Like
 * games with no `id` are numbered.
 */
export function addressOf(occupant: Occupant, connected: ReadonlySet<Occupant>): SlotAddress {
  const { path, query } = pageOf(occupant);
  const { id } = occupant.host;
  if (!id && occupant.number === undefined)
    numberAll([...new Set([...alike(occupant, connected), occupant])]);
  // No id has a space in it.
  const element = id || (occupant.number === 1 ? '' : ` ${occupant.number}`);
  return { name: `${path}${query}#${element}`, formerName: `${path}#${id}` };
}

/** A game that returns to the page gives up its number, if another has taken that. */
export function rejoin(occupant: Occupant, connected: ReadonlySet<Occupant>): void {
  const { number } = occupant;
  if (number && alike(occupant, connected).some((other) => other.number === number))
    occupant.number = undefined;
}

/** Gives each the lowest free number, so that it doesn't matter which of them is read first. */
function numberAll(all: readonly Occupant[]): void {
  for (const each of all) {
    let free = 1;
    while (all.some(({ number }) => number === free)) free++;
    each.number ??= free;
  }
}

function alike(occupant: Occupant, connected: ReadonlySet<Occupant>): Occupant[] {
  const game = occupant.game();
  return [...connected].filter(
    (other) =>
      game && !other.host.id && other.game() === game && sameJson(pageOf(other), pageOf(occupant)),
  );
}

function pageOf(occupant: Occupant): Page {
  // A pop-up follows its visitor through the site, with the same spin and coupon.
  if (occupant.host.closest('fl-popup')) occupant.page ??= { path: 'popup', query: '' };
  // The address bar's own query is no guide: campaigns and trackers add to it.
  const canonical = (): HTMLLinkElement | null => document.querySelector('link[rel~=canonical i]');
  return (occupant.page ??= {
    path: location.pathname,
    query: /\?[^#]+/.exec(canonical()?.href.split('#')[0] ?? '')?.[0] ?? '',
  });
}

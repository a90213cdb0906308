import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { SlotAddress } from '../../store/environment.js';

/** In the order in which their elements entered the page, which is the same at every visit. */
const connected = new Set<PageSlot>();

/**
 * Names the slot of a `persist` that is only a switch, from the page and the element's `id`. Like
 * games with no `id` are numbered.
 */
export class PageSlot implements ReactiveController {
  /** Read once, so that a single-page app's navigation doesn't swap games. */
  #page: { path: string; query: string } | undefined;
  #number: number | undefined;

  /** @param game Gives the game's name, for as long as it is saved in this slot. */
  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly game: () => string | undefined,
  ) {
    host.addController(this);
  }

  address(): SlotAddress {
    const { path, query } = this.#readPage();
    const { id } = this.host;
    if (!id && this.#number === undefined) this.#numberAll();
    // No id has a space in it.
    const element = id || (this.#number === 1 ? '' : ` ${this.#number}`);
    return { name: `${path}${query}#${element}`, formerName: `${path}#${id}` };
  }

  hostConnected(): void {
    const isTaken = (): boolean => this.#alike().some((other) => other.#number === this.#number);
    if (this.#number !== undefined && isTaken()) this.#number = undefined;
    connected.add(this);
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  /** Gives each the lowest free number, so that it doesn't matter which of them is read first. */
  #numberAll(): void {
    const all = [...new Set([...this.#alike(), this])];
    for (const each of all) {
      let free = 1;
      while (all.some((other) => other.#number === free)) free++;
      each.#number ??= free;
    }
  }

  #alike(): PageSlot[] {
    const game = this.game();
    return [...connected].filter(
      (other) => game && !other.host.id && other.game() === game && other.#isOn(this.#readPage()),
    );
  }

  #isOn(page: { path: string; query: string }): boolean {
    const { path, query } = this.#readPage();
    return path === page.path && query === page.query;
  }

  #readPage(): { path: string; query: string } {
    // A pop-up follows its visitor through the site, with the same spin and coupon.
    if (this.host.closest('fl-popup')) this.#page ??= { path: 'popup', query: '' };
    // The address bar's own query is no guide: campaigns and trackers add to it.
    const canonical = (): HTMLLinkElement | null =>
      document.querySelector('link[rel~=canonical i]');
    return (this.#page ??= {
      path: location.pathname,
      query: /\?[^#]+/.exec(canonical()?.href.split('#')[0] ?? '')?.[0] ?? '',
    });
  }
}

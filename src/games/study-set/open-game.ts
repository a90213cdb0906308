import { html, render } from 'lit';
import { button } from '../../design/button.js';
import type { GameElement } from '../../element/game-element.js';
import { sameJson } from '../../engine/json.js';
import type { Report } from '../../study/rules/report.js';
import type { StudyGame } from '../meta.js';
import type { Sitting } from './rules.js';
import type { SetStore } from './store.js';

/** The element of one of the set's games. */
export type OfferedElement = GameElement & { readonly report: Report };

/** Its events would pass for the set's own. */
const OWN_EVENTS = ['game-start', 'game-move', 'game-end', 'state-change'];
const SHARED_PARTS = 'heading,status,button,summary,ending,figure,progress,review';

/** Shows one sitting in its game's own element, and tells the set of every move in it. */
export class OpenGame {
  readonly element: OfferedElement;
  /** The sitting's moves, as the element has them. */
  #moves: Sitting['moves'] = [];
  #settings: object = {};

  /** @param endsRound Whether finishing it ends a round of the set. */
  constructor(
    private readonly set: SetStore,
    readonly offer: StudyGame,
    readonly seed: string,
    endsRound: boolean,
  ) {
    const element = (this.element = document.createElement(offer.tag) as OfferedElement);
    element.className = 'open-game';
    element.setAttribute('exportparts', SHARED_PARTS);
    for (const type of OWN_EVENTS)
      element.addEventListener(type, (event) => event.stopPropagation());
    element.addEventListener('game-move', () => {
      const { report, state } = element;
      set.keep(element.save().moves, report.grade);
      this.#moves = set.sitting?.moves ?? [];
      if (state.finished) set.finish(report, !!offer.content.isTest, endsRound);
    });
  }

  /** Brings the element up to date with the set's settings, and with moves from storage or another tab. */
  follow(sitting: Sitting, shared: object): void {
    const { element, offer, seed } = this;
    const { list } = this.set.match.game;
    const { order, moves, grade } = sitting;
    const wanted = { ...shared, seed, order, items: list, restartable: false };
    const isAsBefore = Object.entries(wanted).every(
      ([name, value]) => value === Reflect.get(this.#settings, name),
    );
    if (isAsBefore && moves === this.#moves) return;
    if (!isAsBefore) {
      const byId = new Map(list.map((item) => [item.id, item]));
      const own = offer.content.inSet?.(order.flatMap((id) => byId.get(id) ?? []));
      const known = Object.entries({ ...wanted, ...own }).filter(([name]) => name in element);
      Object.assign(element, Object.fromEntries(known));
    }
    this.#settings = wanted;
    this.#moves = moves;
    const record = element.save();
    // An edit to the list can give the same moves another meaning.
    const isTakenUp =
      sameJson(record.moves, moves) ||
      (element.load({ ...record, moves }) && element.report.grade === grade);
    if (!isTakenUp) element.restart();
    // Its result stands, so playing it again would count for nothing.
    if (sitting.isFinished && !element.state.finished) queueMicrotask(() => this.set.close());
  }

  /** Gives the game its two ways back to the menu: one in its corner, and one in its ending. */
  renderWaysBack(label: string, endingLabel: string, onPress: () => void): void {
    render(
      html`
        <button
          type="button"
          slot="logo"
          class="icon-button back"
          part="back"
          aria-label=${label}
          @click=${onPress}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M20 12H5m6-7-7 7 7 7" /></svg>
        </button>
        <span slot="continue"
          >${button({ label: endingLabel, onPress, primary: true, autofocus: false })}</span
        >
      `,
      this.element,
    );
  }
}

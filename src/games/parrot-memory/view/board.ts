import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Face } from '../../../content/rules/faces.js';
import { RovingFocus } from '../../../element/accessibility/roving-focus.js';
import { giveHeadStart } from '../../../element/head-start.js';
import { Timer } from '../../../element/timer.js';
import { flip } from '../../../design/flip.js';
import type { MemoryController } from '../controller.js';
import type { MemoryState } from '../store.js';
import type { MemoryCard } from '../rules.js';
import type { Sides } from './sides.js';
import type { MemoryWording } from './texts.js';

/** By now a card that is turning back has its face out of sight. */
const FACE_LINGERS_MS = 250;
const DANCE_MS = { turn: 1300, match: 2200, win: 4000 };

/** Draws the cards in play, and sets their parrots dancing. */
export class Board implements ReactiveController {
  readonly #lingering: Timer;
  #roving: RovingFocus;
  #board: object | undefined;
  /** The faces in the DOM: of the cards that are up, and of those still turning back. */
  #faces: (Face | undefined)[] = [];
  #isDanceDue = false;

  /** @param onRevisit Hears of a press on a card that is up. */
  constructor(
    private readonly host: LitElement & { readonly numbered: boolean },
    private readonly game: MemoryController,
    private readonly sides: Sides,
    private readonly text: MemoryWording,
    private readonly onRevisit: (index: number, face: Face) => void,
  ) {
    this.#roving = new RovingFocus(host);
    this.#lingering = new Timer(host);
    host.addController(this);
    game.cues.add((cue) => {
      if (cue === 'flip') this.#isDanceDue = true;
    });
  }

  /** @param isCovered Whether something lies over the board. */
  render(state: MemoryState, isCovered: boolean): TemplateResult {
    this.#follow(state);
    return html`
      <div class="board ${state.phase}" part="board" ?inert=${isCovered}>
        <div
          class="cards"
          role="toolbar"
          aria-label=${this.text('board')}
          @keydown=${this.#roving}
          @focusin=${this.#roving}
        >
          ${state.cards.map((card, index) => this.#renderCard(card, index, state))}
        </div>
      </div>
    `;
  }

  /** A card's place, and its face if that is up. */
  describe(index: number, status: MemoryCard['status']): string {
    const face = this.#faceUp(index, status);
    return this.text(status, { number: index + 1, face: face ? this.sides.name(face) : '' });
  }

  hostUpdated(): void {
    if (!this.#isDanceDue) return;
    this.#isDanceDue = false;
    const { state, turned } = this.game;
    const cards = this.host.renderRoot.querySelector('.cards');
    const dance = this.sides.requestParrots()?.dance;
    if (!cards || !dance) return;
    if (state.phase === 'over') return dance(cards, DANCE_MS.win);
    const latest = cards.children[turned.at(-1) ?? -1];
    if (latest?.matches('.matched')) {
      for (const index of turned) dance(cards.children[index] as Element, DANCE_MS.match);
    } else if (latest) dance(latest, DANCE_MS.turn);
  }

  #press(index: number, press: Event): void {
    const face = this.game.faceAt(index);
    const card = (press.currentTarget as Element).querySelector('.flip');
    if (face) this.onRevisit(index, face);
    // Its face is out of sight for the first quarter of the turn.
    else if (this.game.flip(index)) giveHeadStart(this.host, press, card, 'turning');
  }

  #faceUp(index: number, status: MemoryCard['status']): Face | undefined {
    return status === 'down' ? undefined : this.game.faceAt(index);
  }

  #follow({ cards }: MemoryState): void {
    const { board } = this.game;
    if (board !== this.#board) {
      this.#board = board;
      this.#roving = new RovingFocus(this.host);
      this.#faces = [];
      this.#lingering.cancel();
      this.sides.preload();
    }
    const up = cards.map(({ status }, index) => this.#faceUp(index, status));
    this.#faces = up.map((face, index) => face ?? this.#faces[index]);
    if (this.#lingering.pending || this.#faces.every((face, index) => face === up[index])) return;
    this.#lingering.start(FACE_LINGERS_MS, () => {
      this.#faces = [];
      this.host.requestUpdate();
    });
  }

  #renderCard({ status }: MemoryCard, index: number, state: MemoryState): TemplateResult {
    const count = state.cards.length;
    const face = this.#faces[index];
    const isUp = status !== 'down';
    const tabIndex = this.#roving.tabIndex(index, count);
    return html`
      <button
        type="button"
        class="card ${status}"
        part="card"
        tabindex=${tabIndex}
        aria-label=${this.describe(index, status)}
        aria-disabled=${isUp ? 'true' : nothing}
        ?data-autofocus=${tabIndex === 0 && state.phase === 'playing'}
        .style=${`--_order:${index / count}`}
        @click=${(event: Event) => this.#press(index, event)}
      >
        ${flip(isUp, face && this.sides.front(face), this.sides.back(index, this.host.numbered))}
        ${status === 'matched' ? html`<i class="star" part="star"></i>` : nothing}
      </button>
    `;
  }
}

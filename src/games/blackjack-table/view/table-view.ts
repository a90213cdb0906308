import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Params } from '../../../language/messages.js';
import { button } from '../../../design/button.js';
import { deckModule } from '../../../design/playing-card-art.on-demand.js';
import { cardName } from '../../../design/playing-card-name.js';
import { giveHeadStart } from '../../../element/head-start.js';
import { readout } from '../../../design/readout.js';
import type { texts as blackjack } from '../../../locales/en/blackjack-table.js';
import type { texts as casino } from '../../../locales/en/blackjack-table.casino.js';
import type { SharedKey } from '../../../locales/shared.js';
import type { BlackjackController } from '../controller.js';
import type { BlackjackState } from '../store.js';
import type { Seat } from '../steps.js';
import { BLACKJACK } from '../rules/cards.js';
import type { BlackjackDealer, BlackjackHand, BlackjackMove } from '../rules/types.js';
import { band, fan, showpiece, withSign } from './felt.js';

export type BlackjackKey = keyof typeof blackjack | keyof typeof casino;

/** What a view needs from its element. */
export interface ViewHost {
  readonly game: BlackjackController;
  text(key: BlackjackKey | SharedKey, params?: Params): string;
  /** What to format numbers for. */
  locale(): string;
  /** Renders again, and resolves once that is done. */
  update(): Promise<unknown>;
  root(): ShadowRoot;
  /** Gives some art, unless this is the game's first frame. */
  readonly ornament: (art: unknown) => unknown;
  annotate(move: BlackjackMove): Annotation | undefined;
}

/** What the coach makes of a decision's button. */
export interface Annotation {
  /** What it says beside its label. */
  readonly remark: unknown;
  /** With the coach, no other decision may look recommended. */
  readonly isAdvised: boolean;
}

/** The dealer's hand or one of the player's. */
export type ShownHand = BlackjackDealer & Partial<Omit<BlackjackHand, 'cards'>>;

/** The table as the simple and classic rules show it. `CasinoView` builds on it. */
export class TableView {
  readonly game: BlackjackController;
  protected readonly text: ViewHost['text'];

  constructor(protected readonly host: ViewHost) {
    this.game = host.game;
    this.text = host.text;
  }

  /** The figure that comes before the coach's. */
  renderProgress(_state: BlackjackState): unknown {
    return nothing;
  }

  renderReadouts({ tally }: BlackjackState): unknown {
    return html`
      <div class="readouts tally" part="tally">
        ${readout(this.text('wins'), tally.win)} ${readout(this.text('losses'), tally.loss)}
        ${readout(this.text('ties'), tally.tie)}
      </div>
    `;
  }

  renderFelt(state: BlackjackState, note: unknown): unknown {
    const isDealt = hasHands(state);
    return [
      isDealt ? this.#renderDealer(state) : showpiece(this.host.ornament),
      band(this.rulesToPrint(), note),
      isDealt ? this.#renderHands(state) : nothing,
    ];
  }

  renderControls(state: BlackjackState): unknown {
    const { phase } = state;
    if (phase === 'playing' && this.game.values.rules !== 'simple') {
      return this.prompt('play', [this.action('hit', true), this.action('stand')]);
    }
    if (phase === 'left') {
      return this.prompt(phase, this.action('comeBack', true, { type: 'deal' }));
    }
    return this.prompt('deal', [this.action('deal', true), this.action('leave')]);
  }

  /** What has just happened. */
  report({ phase, hands, dealer }: BlackjackState): string {
    if (phase === 'idle') return this.text('welcome');
    if (phase === 'left') return this.text('left');
    if (phase === 'over') return this.text(hands[0]?.outcome ?? 'tie');
    if (!this.game.showing) return '';
    if (hands.every(({ total }) => total > BLACKJACK)) return this.text('bust');
    const hasTurned = dealer.cards[1] && this.game.values.rules !== 'simple';
    return this.text(hasTurned ? 'computerPlays' : 'dealing');
  }

  /** What the player is being asked, if anything. */
  question({ phase, finished }: BlackjackState): string {
    if (finished || phase === 'left' || this.game.showing) return '';
    return this.text(phase === 'playing' ? 'askHit' : 'askDeal');
  }

  /**
   * The cards of the latest move, in words. They wait until it has been shown, since focus may move
   * then, which cuts a screen reader short.
   */
  narrate(state: BlackjackState): string {
    const { step, showing } = this.game;
    if (showing) return '';
    const everything = seatsOf(state).map((seat) => [seat, heldAt(seat, state).cards] as const);
    return (step?.recap ?? step?.news ?? everything)
      .map(([seat, cards]) => this.#describe(seat, cards.map(this.#cardName), state))
      .join(' ');
  }

  /** Both hands as plain text, for the console and native dialogs. */
  transcript(state: BlackjackState): string[] {
    return seatsOf(state).map((seat) =>
      this.#describe(seat, heldAt(seat, state).cards.map(withSign), state),
    );
  }

  protected rulesToPrint(): string[] {
    const kind = this.game.values.rules === 'simple' ? 'simple' : 'classic';
    return ([`${kind}Motto`, `${kind}Rule`, 'highAces'] as const).map((key) => this.text(key));
  }

  protected nameOf(seat: Seat, _state: BlackjackState): string {
    return this.text(seat === 'dealer' ? 'computer' : 'player');
  }

  /** The word after a hand's total. */
  protected remarkOn({ total }: ShownHand, _state: BlackjackState): string {
    return total > BLACKJACK ? this.text('bust') : '';
  }

  protected renderStake(_hand: ShownHand): unknown {
    return nothing;
  }

  /** The answers to a question. Another kind gets new buttons, so focus moves to its main one. */
  protected prompt(kind: string, buttons: unknown): unknown {
    return keyed(kind, html`<div class="prompt ${kind}" part="prompt">${buttons}</div>`);
  }

  /** A move's button. Unlike the method, it waits until the last move has been shown. */
  protected action(
    label: BlackjackKey,
    primary = false,
    move = { type: label } as BlackjackMove,
    params?: Params,
  ): TemplateResult {
    const { game } = this;
    const annotation = this.host.annotate(move);
    return button({
      label: [this.text(label, params), annotation?.remark],
      primary: annotation?.isAdvised ?? primary,
      autofocus: primary,
      part: annotation?.isAdvised ? 'advised' : undefined,
      unavailable: game.showing || !game.state.actions.includes(move.type),
      onPress: (press) => game.showing || this.#play(move, press),
    });
  }

  #play(move: BlackjackMove, press: Event): void {
    const { game, host } = this;
    const root = host.root();
    const fan = root.querySelectorAll('.hands .fan')[game.shown.active ?? 0];
    if (!game.play(move) || game.values.drill) return;
    // Cards fade in, so the first frame needs no faces: only a card setting off, or a clear table.
    if (move.type === 'hit') giveHeadStart(root.host, press, fan, 'drawing');
    if (move.type === 'deal')
      giveHeadStart(root.host, press, root.querySelector('.table'), 'cleared');
  }

  #renderDealer(state: BlackjackState): TemplateResult {
    const cards = fan(state.dealer.cards, this.#cardName, { mayTurn: state.phase === 'playing' });
    return html`
      <div class="shoe" part="shoe">${deckModule.module?.copyOfBack(this.host.root().host)}</div>
      <div
        class="seat dealer"
        part="dealer"
        role="group"
        aria-label=${this.nameOf('dealer', state)}
      >
        ${keyed(state.round, cards)} ${this.#renderPlate('dealer', state)}
      </div>
    `;
  }

  #renderHands(state: BlackjackState): TemplateResult {
    const hands = state.hands.map((hand, seat) => this.#renderHand(hand, seat, state));
    const crowd = hands.length > 2 ? 'split crowded' : hands.length > 1 ? 'split' : '';
    return html`<div class="hands ${crowd}">${hands}</div>`;
  }

  #renderHand(hand: BlackjackHand, seat: number, state: BlackjackState): TemplateResult {
    // A round or a split makes new fans, so that their cards slide into place.
    const cards = keyed(
      `${state.round}:${state.hands.length}`,
      fan(hand.cards, this.#cardName, { mayDraw: !this.game.showing }),
    );
    const isInPlay = state.hands.length > 1 && seat === state.active;
    return html`
      <div
        class="seat"
        part="hand"
        role="group"
        aria-label=${this.nameOf(seat, state)}
        aria-current=${isInPlay ? 'true' : nothing}
      >
        ${cards} ${this.#renderPlate(seat, state)}
      </div>
    `;
  }

  #renderPlate(seat: Seat, state: BlackjackState): unknown {
    const held = heldAt(seat, state);
    if (!held.total) return nothing;
    const isDealer = seat === 'dealer';
    const hasWon = isDealer
      ? state.hands.every(({ outcome }) => outcome === 'loss')
      : held.outcome === 'win';
    const remark = this.remarkOn(held, state);
    return html`
      <p class=${hasWon ? 'plate won' : 'plate'} part="plate">
        ${this.renderStake(held)}
        <span class="name" aria-hidden="true">${this.nameOf(seat, state)}</span>
        <b part="total">${held.total}</b>
        ${remark ? html`<span class="remark">${remark}</span>` : nothing}
      </p>
    `;
  }

  #describe(seat: Seat, cards: readonly string[], state: BlackjackState): string {
    const { total } = heldAt(seat, state);
    return this.text('cardsOf', { who: this.nameOf(seat, state), cards: cards.join(', '), total });
  }

  readonly #cardName = (card: string | null): string => cardName(card, this.text);
}

const hasHands = ({ phase }: BlackjackState): boolean => phase === 'playing' || phase === 'over';

const seatsOf = (state: BlackjackState): Seat[] =>
  hasHands(state) ? [...state.hands.keys(), 'dealer'] : [];

const heldAt = (seat: Seat, { hands, dealer }: BlackjackState): ShownHand =>
  seat === 'dealer' ? dealer : (hands[seat] as BlackjackHand);

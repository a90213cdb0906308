import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../design/button.js';
import { flip } from '../../design/flip.js';
import { flipStyles } from '../../design/flip.styles.js';
import { giveHeadStart } from '../../element/head-start.js';
import { sameJson } from '../../engine/json.js';
import type { EndingLook } from '../../features/ending/look.js';
import { texts as en } from '../../locales/en/flash-cards.js';
import { texts as ptBR } from '../../locales/pt-BR/flash-cards.js';
import { StudyElement } from '../../study/element.js';
import { followDrag, type Drag } from '../../study/view/drag.js';
import { CardsController } from './controller.js';
import { pencil, pile, sheets, sign, throwOn } from './desk.js';
import { cardsRules, type CardRating, type Cards, type CardsTypes } from './rules.js';
import type { CardsDue, CardsState, CardsStore } from './store.js';
import { styles } from './styles.js';

/** How far a swipe must go, in pixels. */
const SWIPE = 60;

/**
 * A stack of cards to turn over. With `persist`, each comes back on the day that it is due.
 *
 * @tag flash-cards
 *
 * @csspart card - Either side of the card in play.
 * @csspart note - The author's note on an item, under its answer.
 * @csspart pile - Each of the two piles.
 * @csspart pile-again - The pile of cards that will return.
 * @csspart pile-good - The pile of cards that were known.
 * @csspart turn - The button that turns the card.
 * @csspart again - The button for a card that wasn't known.
 * @csspart good - The button for one that was.
 * @csspart forget - The ending's button that clears the schedule, with `persist`.
 *
 * @cssprop --fl-cards-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-cards-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-cards-accent - This game's main button, in place of `--fl-accent`.
 * @cssprop --fl-cards-paper - The cards' colour.
 * @cssprop --fl-cards-ink - The colour of what is written on them.
 */
export class FlashCards extends StudyElement<Cards, keyof typeof en> {
  static override styles = [StudyElement.styles, flipStyles, styles];
  static override options = cardsRules.options;
  static override moves = ['turn', 'rate', 'forget'];

  protected readonly game = new CardsController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  /** The card that was drawn last, until it is thrown. */
  #drawn: CardsState | undefined;
  #flight: { readonly card: HTMLElement; readonly motion: Animation } | undefined;
  /** Cards take turns in two places, so that the one in flight needn't be drawn again. */
  #isInFirstPlace = true;

  constructor() {
    super();
    this.game.on('game-move', ({ move, state }) => {
      if (move.type === 'rate') this.#throwTo(move.rating, state);
      if (state.phase === 'playing') this.voice.play(state.answer ?? state.prompt);
    });
  }

  /** With `persist`: the first `day` on which cards are due, `inDays` from now, and their `count`. */
  get due(): CardsDue | null {
    return this.game.due;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.addEventListener('keydown', (event) => this.#rateByKey(event as KeyboardEvent), true);
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.#flight?.motion.playState !== 'running') this.#flight = undefined;
    else Object.assign(this.#flight.card, { className: 'flying', inert: true });
  }

  protected renderBoard(state: CardsState): TemplateResult {
    const { piles, phase, total, prompt, answer } = state;
    const side = answer ?? prompt;
    const isPlaying = phase === 'playing';
    const card = isPlaying
      ? keyed(this.game.match.game.questions, this.#renderCard(state))
      : nothing;
    const thrown = this.#flight ? noChange : nothing;
    this.#drawn = state;
    return html`
      <div class="desk">
        <div class="stack" ?data-sound=${isPlaying && !side.text && !side.image}>
          ${sheets(piles.stack, total)} ${this.#isInFirstPlace ? [card, thrown] : [thrown, card]}
          ${isPlaying ? this.renderListen(side) : nothing}
        </div>
        ${pile('again', this.text('again'), piles.again)} ${pencil}
        ${pile('good', this.text('knownPile'), piles.good)}
      </div>
    `;
  }

  protected override renderNarration({ prompt, answer, note, phase }: CardsState): unknown {
    if (phase !== 'playing') return nothing;
    const words = html`<span>${this.nameOf(answer ?? prompt)}</span><span>${note}</span>`;
    // A new element is said even if the next card reads the same.
    return keyed(answer ? this.game.match.game.board : this.game.match.game.questions, words);
  }

  protected renderStatus({ phase, answer, round, practising }: CardsState): string {
    if (phase !== 'playing') return this.#describeDue() ?? this.text('done');
    if (answer) return this.text('didYouKnow');
    return (round === 1 && !practising && this.#describeDue()) || this.text('recall');
  }

  protected override renderControls(state: CardsState): unknown {
    if (state.phase !== 'playing') return nothing;
    const rate = (rating: CardRating): TemplateResult =>
      button({
        label: html`${sign(rating)}${this.text(rating)}`,
        onPress: (press) => this.#rate(rating, press),
        primary: rating === 'good',
        part: rating,
      });
    // The main button stays the same element, and so keeps the focus.
    const buttons = [
      super.renderControls(state),
      state.answer ? rate('again') : nothing,
      state.answer
        ? rate('good')
        : button({
            label: this.text('turn'),
            onPress: this.#turnOver,
            primary: true,
            part: 'turn',
          }),
    ];
    // The name is for whoever arrives here by Tab, and so hasn't heard the card.
    const name = this.nameOf(state.prompt);
    return html`<div class="actions" role="group" aria-label=${name}>${buttons}</div>`;
  }

  protected override describeEnding(state: CardsState): EndingLook<CardsTypes> {
    const look = super.describeEnding(state);
    if (!this.due || !this.restartable) return look;
    const forget = this.confirmation.button({
      label: this.text('forget'),
      question: this.text('forgetQuestion'),
      onPress: () => this.forget(),
      part: 'forget',
    });
    return { ...look, review: [look.review, forget] };
  }

  #describeDue(): string | undefined {
    const { due } = this;
    if (!due) return undefined;
    const format = new Intl.RelativeTimeFormat(this.localizer.locale, { numeric: 'auto' });
    const next = this.text('due', { when: format.format(due.inDays, 'day'), count: due.count });
    return due.inDays ? `${this.text('nothingDue')} ${next}` : next;
  }

  #renderCard(state: CardsState): TemplateResult {
    const { prompt, answer } = state;
    const front = html`<div class="paper" part="card">${this.renderFace(prompt)}</div>`;
    /* eslint-disable lit-a11y/click-events-have-key-events -- The keys have a button for this. */
    return html`
      <div class="card" @click=${this.#tap} @pointerdown=${this.#press}>
        ${flip(!!answer, this.#renderAnswer(state), front)}
      </div>
    `;
    /* eslint-enable lit-a11y/click-events-have-key-events */
  }

  #renderAnswer({ prompt, answer, note }: CardsState): TemplateResult {
    if (!answer) return html`<div class="paper ruled"></div>`;
    return html`
      <div class="paper ruled" part="card">
        <div class="cue">${this.renderFace(prompt)}</div>
        ${this.renderFace(answer)}
        ${note ? html`<p class="note" part="note" dir="auto">${note}</p>` : nothing}
      </div>
    `;
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot?.querySelector(selector) ?? null;
  }

  #throwTo(rating: CardRating, next: CardsState): void {
    const [card, heap, drawn] = [this.#find('.card'), this.#find(`.${rating} .heap`), this.#drawn];
    const isStill = matchMedia('(prefers-reduced-motion)').matches || !drawn?.answer;
    if (!card || !heap || isStill) return;
    // A card that returns at once mustn't be seen with its answer.
    if (next.phase === 'playing' && sameJson(next.prompt, drawn.prompt))
      card.querySelector('.ruled')?.replaceChildren();
    this.#flight = { card, motion: throwOn(heap, card) };
    this.#flight.motion.onfinish = () => this.requestUpdate();
    this.#isInFirstPlace = !this.#isInFirstPlace;
    this.#drawn = undefined;
  }

  #rate(rating: CardRating, press: Event): boolean {
    const isRated = this.rate(rating);
    if (isRated) giveHeadStart(this, press);
    return isRated;
  }

  readonly #turnOver = (press: Event): void => {
    if (this.turn()) giveHeadStart(this, press, this.#find('.card .flip'), 'turning');
  };

  readonly #tap = (press: Event): void => {
    this.#turnOver(press);
    this.#find('.controls .primary')?.focus({ preventScroll: true });
  };

  /** A swipe turns the card, or else takes it to the pile on that side. */
  readonly #press = (event: PointerEvent): void => {
    const card = event.currentTarget as HTMLElement;
    const ratingOf = (drag?: Drag): CardRating | undefined =>
      drag && Math.abs(drag.x) >= SWIPE ? this.#pileTowards(drag.x) : undefined;
    followDrag(event, {
      move: (drag) => {
        card.dataset.towards = (this.#drawn?.answer && ratingOf(drag)) ?? '';
      },
      end: (drag) => {
        const rating = ratingOf(drag);
        card.dataset.towards = '';
        if (rating && !this.turn()) this.rate(rating);
      },
    });
  };

  #pileTowards(x: number): CardRating {
    return x > 0 === (this.localizer.direction === 'ltr') ? 'good' : 'again';
  }

  #rateByKey(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, altKey, repeat } = event;
    // By its place on the keyboard too, where the digits need Shift or are of another script.
    const pressed = /^Digit[12]$/.test(code) ? code.slice(-1) : key;
    const ratings: Record<string, CardRating> = {
      1: 'again',
      2: 'good',
      ArrowLeft: this.#pileTowards(-1),
      ArrowRight: this.#pileTowards(1),
    };
    const rating = ratings[pressed];
    if (!rating || ctrlKey || metaKey || altKey || repeat || !this.#rate(rating, event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

export interface FlashCards extends Pick<CardsStore, 'turn' | 'rate' | 'forget'> {}

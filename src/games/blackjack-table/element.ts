import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { ornament } from '../../element/ornaments.js';
import { GameElement } from '../../element/game-element.js';
import type { Dictionaries } from '../../language/messages.js';
import type { Option } from '../../engine/options.js';
import type { Properties } from '../../design/configurable-element.js';
import { promptsOption } from '../../element/prompts-option.js';
import { button } from '../../design/button.js';
import { addStyles } from '../../design/styled-element.js';
import { flipStyles } from '../../design/flip.styles.js';
import { deckModule } from '../../design/playing-card-art.on-demand.js';
import type { Need } from '../../element/define-game.js';
import { courtsModule } from '../../design/playing-card-courts.on-demand.js';
import type { EndingLook } from '../../features/ending/look.js';
import { texts as en } from '../../locales/en/blackjack-table.js';
import { texts as ptBR } from '../../locales/pt-BR/blackjack-table.js';
import { BlackjackController } from './controller.js';
import { blackjackOptions } from './options.js';
import type { BlackjackTypes } from './rules/types.js';
import { styles } from './styles.js';
import type { CoachView } from './view/coach-view.js';
import type { ConsoleTable } from './view/console-table.js';
import { consoleTableModule } from './view/console-table.on-demand.js';
import type { CasinoViews } from './view/casino-and-coach.js';
import { casinoViewsModule } from './view/casino-and-coach.on-demand.js';
import { band, drawCard, showpiece } from './view/felt.js';
import { handStyles } from './view/hand.styles.js';
import { TableView, type BlackjackKey, type ViewHost } from './view/table-view.js';

const TEXTS: Dictionaries<string> = { en, 'pt-BR': ptBR };

const prompts: Option<'inline' | 'native'> = {
  ...promptsOption,
  help: '`inline` asks with buttons. `native` asks with `confirm`, and writes the game to the console.',
  conflict: ({ prompts, rules }) =>
    prompts === 'native' && rules === 'casino' ? 'it needs simple or classic rules' : undefined,
};

const options = { ...blackjackOptions, prompts };

const moves = [
  'deal',
  'hit',
  'stand',
  'double',
  'split',
  'surrender',
  'insure',
  'leave',
  'practise',
  'stopPractice',
  'advice',
] as const;

/**
 * Blackjack against the computer, by simple, classic or casino rules, with a coach and drills.
 *
 * @tag blackjack-table
 *
 * @fires game-move - A move was accepted. `detail` has `move` and `state`, and with `coach` a decision has `best`.
 * @fires game-end - A round's result has been shown. `detail` has `round`, `outcome`, `final`, `grade`, `hands` and `dealer`, and under casino rules `net`.
 *
 * @slot back - A picture for the backs of the cards, five wide by seven high.
 *
 * @csspart table - The felt.
 * @csspart hand - Each of the player's hands.
 * @csspart dealer - The computer's hand.
 * @csspart card - Each card in a hand.
 * @csspart total - Each hand's total.
 * @csspart plate - The label that carries a hand's name and total.
 * @csspart stake - The chip that stands for a hand's bet.
 * @csspart print - The rules printed on the felt.
 * @csspart shoe - The cards waiting to be dealt.
 * @csspart showpiece - The cards that dress the table between games.
 * @csspart prompt - The buttons that answer the present question.
 * @csspart tally - The rounds won, lost and tied.
 * @csspart chips - The player's chips, under casino rules.
 * @csspart chip - Each button that adds to the bet.
 * @csspart accuracy - The share of decisions that were right, with `coach`.
 * @csspart hint - The button that asks the coach.
 * @csspart coach - The coach's hint or verdict.
 * @csspart advised - The button of the best play, while a hint shows.
 * @csspart panel - The box around the chart and the review.
 * @csspart chart - The strategy chart.
 * @csspart review - The score and the list of mistakes.
 * @csspart mistake - Each mistake in the review.
 * @csspart practise - The ending's button that goes through a drill's missed hands again.
 *
 * @cssprop --fl-blackjack-surface - The felt, in place of `--fl-surface`. The frame is a deeper shade of it.
 * @cssprop --fl-blackjack-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-blackjack-accent - The main button, the print and the winner, in place of `--fl-accent`.
 * @cssprop --fl-blackjack-rail - The table's rim.
 * @cssprop --fl-card-paper - The cards' paper.
 * @cssprop --fl-card-black - Spades, clubs and outlines.
 * @cssprop --fl-card-red - Hearts and diamonds.
 * @cssprop --fl-card-back - The cards' back.
 */
export class BlackjackTable extends GameElement<BlackjackTypes, BlackjackKey> {
  static override styles = [GameElement.styles, flipStyles, styles, handStyles];
  static override options = options;
  static override moves = moves;

  /** These may open with cards on the table. */
  static override needs(tag: Element): Need[] {
    return [...super.needs(tag), tag.matches('[auto-deal], [drill], [persist]') && deckModule];
  }

  protected readonly game = new BlackjackController(this, this.settings);

  readonly #viewHost: ViewHost = {
    game: this.game,
    text: (key, params) => this.text(key, params),
    locale: () => this.localizer.locale,
    root: () => this.renderRoot as ShadowRoot,
    ornament: (art) => ornament(this, art),
    annotate: (move) => this.#coach?.annotate(move),
    update: () => {
      this.requestUpdate();
      return this.updateComplete;
    },
  };
  readonly #plainView = new TableView(this.#viewHost);
  #casinoViews: CasinoViews | undefined;
  #console: ConsoleTable | undefined;

  /** Nothing uses the casino's or the coach's texts until they have loaded. */
  protected get dictionaries(): Dictionaries<BlackjackKey> {
    return (casinoViewsModule.module?.texts ?? TEXTS) as Dictionaries<BlackjackKey>;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.late(deckModule);
    this.late(courtsModule);
    const view = (): TableView | undefined =>
      this.prompts === 'native' ? this.#plainView : undefined;
    const module = view() && this.late(consoleTableModule);
    if (module && !this.#console) this.#console = new module.ConsoleTable(this, view);
  }

  protected override update(changed: PropertyValues): void {
    if (this.rules === 'casino' || this.coach) this.#adoptViews();
    this.#coach?.panel.followGame();
    super.update(changed);
    this.#coach?.panel.revealPresentHand();
  }

  protected override renderReadouts(): unknown {
    const { shown } = this.game;
    const view = this.#view;
    return [view?.renderProgress(shown), this.#coach?.renderReadout(), view?.renderReadouts(shown)];
  }

  protected renderStage(): TemplateResult {
    const { shown, showing, step, loadFailed } = this.game;
    const coach = this.#coach;
    const note = loadFailed ? this.#renderLoadFailure() : coach?.renderNote();
    // Like the cards, a verdict waits for focus to settle. In a drill that never moves.
    const isVerdictDue = !showing || this.drill;
    return html`
      ${coach?.panel.render()}
      <div class="table ${this.#view ? this.rules : ''} ${step ? 'live' : ''}" part="table">
        ${coach?.renderTools()}
        ${this.#view?.renderFelt(shown, note) ?? [showpiece(this.#viewHost.ornament), band([], note)]}
      </div>
      ${coach ? html`<p data-spoken hidden>${isVerdictDue ? coach.narrate() : nothing}</p>` : nothing}
    `;
  }

  protected override renderNarration(): unknown {
    return this.#view?.narrate(this.game.shown);
  }

  protected renderStatus(): unknown {
    const view = this.#view;
    if (!view) return this.game.loadFailed ? nothing : this.text('loading');
    const { shown } = this.game;
    return html`<b>${view.report(shown)}</b> <span>${view.question(shown)}</span>`;
  }

  protected renderControls(): unknown {
    return this.#view?.renderControls(this.game.shown);
  }

  protected override get isPlayingOn(): boolean {
    const { match } = this.game;
    return match.finished && 'practice' in match.state;
  }

  protected override describeScore(): string {
    const { chips, coach } = this.state;
    if (this.drill && coach)
      return this.text('rightOf', { right: coach.best, count: coach.decisions });
    return chips === undefined ? super.describeScore() : this.text('chipCount', { count: chips });
  }

  protected override describeEnding(): EndingLook<BlackjackTypes> {
    const { chips, coach } = this.state;
    const look = {
      art: [drawCard('AS'), drawCard('KH')] as const,
      review: coach?.decisions ? this.#coach?.panel.renderReview() : undefined,
      explanation: this.#coach?.narrate(),
    };
    if (this.drill && coach) {
      // The review begins with the summary's line.
      const figure = this.text('roundOf', { round: coach.best, rounds: coach.decisions });
      const review = [this.#casinoViews?.drill.renderPractise(!this.handIn), look.review];
      return { ...look, figure, caption: '', review };
    }
    if (chips === undefined) return look;
    return { ...look, figure: chips, unit: this.text('chips'), caption: super.describeScore() };
  }

  /** None while the casino rules load. */
  get #view(): TableView | undefined {
    if (this.rules !== 'casino') return this.#plainView;
    return this.game.ready ? this.#casinoViews?.[this.drill ? 'drill' : 'casino'] : undefined;
  }

  get #coach(): CoachView | undefined {
    return this.game.isCoached ? this.#casinoViews?.coach : undefined;
  }

  #adoptViews(): void {
    const loaded = casinoViewsModule.module;
    const { coach } = this.game;
    if (!loaded || !coach || this.#casinoViews) return;
    this.#casinoViews = loaded.makeViews(this.#viewHost, coach);
    addStyles(this, loaded.styles);
  }

  #renderLoadFailure(): TemplateResult {
    return html`
      <p class="note">
        <span role="alert">${this.text('loadFailed')}</span>
        ${button({ label: this.text('retry'), onPress: () => this.game.loader.load() })}
      </p>
    `;
  }
}

export interface BlackjackTable
  extends Properties<typeof options>, Pick<BlackjackController, (typeof moves)[number]> {}

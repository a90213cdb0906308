import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Choice } from '../rules/coach/advice.js';
import { placeOf } from '../rules/coach/chart.js';
import type { Coach } from '../store/coach.js';
import { renderChart } from './chart.js';
import { renderReview, renderSituation } from './review.js';
import type { ViewHost } from './table-view.js';
import { icon, tool } from './tool.js';

const PAGES = ['chart', 'review'] as const;

/** Drawn all at once, the chart's 360 cells would keep the page waiting. */
const CHART_ROWS_A_FRAME = 9;

type Page = (typeof PAGES)[number];

/** The chart and the review. It stands beside the felt or, where there is no room, in its place. */
export class CoachPanel {
  #page: Page | undefined;
  /** The game and round in which the page was opened. Each game has its own list of outcomes. */
  #openedIn: { outcomes: object; round: number } | undefined;
  /** How many of the chart's rows have been drawn since it was opened. */
  #chartRows = 0;
  #opener: HTMLElement | undefined;
  /** The cell that was last scrolled to, so that the player can scroll away from it. */
  #revealed: Element | null = null;

  constructor(
    private readonly host: ViewHost,
    private readonly coach: Coach,
  ) {}

  renderOpener(page: Page): TemplateResult {
    const expanded = this.#page === page;
    const onPress = (): unknown => (expanded ? this.#close() : this.open(page));
    return tool({ name: page, label: this.host.text(page), expanded, onPress });
  }

  render(): unknown {
    const page = this.#page;
    if (!page) return nothing;
    const { text } = this.host;
    const content = page === 'chart' ? this.#renderChart() : this.renderReview();
    const body = html`
      <div class="page scrolls-inside" role="group" aria-label=${text(page)} tabindex="0">
        ${content ?? html`<p class="footnote">${text('thinking')}</p>`}
      </div>
    `;
    return html`
      <div class="coach-panel" part="panel" @keydown=${this.#onKeydown}>
        <div class="tabs">
          ${PAGES.map((each) => this.#renderTab(each))}
          <button
            type="button"
            class="icon-button"
            aria-label=${text('closePanel')}
            @click=${() => this.#close()}
          >
            ${icon('close')}
          </button>
        </div>
        ${keyed(page, body)} ${this.#renderPresentHand()}
      </div>
    `;
  }

  renderReview(): unknown {
    const reviewer = this.coach.requestReview();
    return reviewer && renderReview(this.host, reviewer);
  }

  async open(page: Page): Promise<void> {
    const root = this.host.root();
    if (!this.#page) this.#opener = root.activeElement as HTMLElement | undefined;
    this.#turnTo(page);
    await this.host.update();
    root.querySelector<HTMLElement>('.tab[aria-pressed="true"]')?.focus({ preventScroll: true });
  }

  /** Call before each render. The next hand closes the review, which may be hiding the felt. */
  followGame(): void {
    const { outcomes, state } = this.host.game;
    const hasMovedOn =
      outcomes !== this.#openedIn?.outcomes || state.round !== this.#openedIn.round;
    const hasPractised = state.practice && this.host.game.showing;
    if (this.#page === 'review' && (hasMovedOn || hasPractised)) this.#page = undefined;
  }

  /** Call after each render. It scrolls the chart, and never the page around it. */
  revealPresentHand(): void {
    const cell = this.#page
      ? this.host.root().querySelector('[part="chart"] [aria-current]')
      : null;
    if (cell === this.#revealed) return;
    this.#revealed = cell;
    const page = cell?.closest('.page');
    if (!cell || !page) return;
    // The next frame lays the chart out anyway.
    requestAnimationFrame(() => {
      const offset = cell.getBoundingClientRect().top - page.getBoundingClientRect().top;
      page.scrollTop += offset - page.clientHeight / 2;
    });
  }

  #turnTo(page: Page): void {
    const { outcomes, state } = this.host.game;
    if (page !== this.#page) this.#chartRows = 0;
    this.#page = page;
    this.#openedIn = { outcomes, round: state.round };
  }

  async #close(): Promise<void> {
    const root = this.host.root();
    this.#page = undefined;
    await this.host.update();
    const opener = this.#opener?.isConnected
      ? this.#opener
      : root.querySelector<HTMLElement>('.tool');
    opener?.focus({ preventScroll: true });
  }

  readonly #onKeydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // Or a dialog around the game would close too.
    event.preventDefault();
    event.stopPropagation();
    void this.#close();
  };

  #renderTab(page: Page): TemplateResult {
    return html`
      <button
        type="button"
        class="tab"
        aria-pressed=${page === this.#page}
        @click=${() => this.open(page)}
      >
        ${this.host.text(page)}
      </button>
    `;
  }

  #renderChart(): unknown {
    const chart = this.coach.requestChart();
    if (!chart) return undefined;
    this.#chartRows += CHART_ROWS_A_FRAME;
    // The next rows wait until these have been laid out.
    if (this.#chartRows < chart.rows.length)
      requestAnimationFrame(() => setTimeout(this.host.update));
    const question = this.#presentChoice()?.question;
    return renderChart(chart, this.#chartRows, question && placeOf(question), this.host.text);
  }

  /** For where the panel hides the felt. */
  #renderPresentHand(): unknown {
    const choice = this.#presentChoice();
    if (this.#page === 'review' && this.host.game.shown.phase !== 'playing') return nothing;
    return html`<p class="present-hand">${choice && renderSituation(choice, this.host.text)}</p>`;
  }

  /** The decision that is due once its cards show, or a drill's while its verdict does. */
  #presentChoice(): Choice | undefined {
    const { showing, values: options } = this.host.game;
    const reviewer = this.coach.requestReview();
    if (options.drill) return reviewer?.due ?? reviewer?.judged;
    return showing ? undefined : reviewer?.due;
  }
}

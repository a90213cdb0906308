import { html, nothing, type TemplateResult } from 'lit';
import { readout } from '../../../design/readout.js';
import type { Review } from '../store/review.js';
import { advise, chartPlace, decisionOf, strategyChart } from '../rules/coach.js';
import type { Decision } from '../rules/table.js';
import type { BlackjackAdvice, BlackjackMove } from '../rules/types.js';
import { renderChart } from './chart.js';
import type { ViewHost } from './table-view.js';

const ICONS = {
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  chart: 'M4 5h16v14H4zm0 5h16M4 14.5h16M10 5v14',
};

/** The coach's part of the table: values on request, verdicts, accuracy and the chart. */
export class CoachView {
  /** The decision that a hint was asked for. Each move brings a new review. */
  #hintedAt: Review | undefined;
  #isChartOpen = false;
  #chart: { options: object; chart: ReturnType<typeof strategyChart> } | undefined;

  constructor(private readonly host: ViewHost) {}

  renderReadout(): TemplateResult {
    const { right = 0, decisions } = this.host.game.review ?? {};
    // Rounded down, so that only a faultless game reads 100%.
    const share = decisions && Math.floor((100 * right) / decisions) / 100;
    const text = share?.toLocaleString(this.host.language(), { style: 'percent' });
    return readout(this.host.text('accuracy'), decisions ? text : '–', 'accuracy');
  }

  renderTools(): unknown {
    const { game } = this.host;
    if (game.done) return nothing;
    const canHint = !game.showing && game.state.phase === 'playing' && !game.state.finished;
    const hint = (): void => {
      if (canHint) this.#hintedAt = this.#hint ? undefined : game.review;
      this.host.update();
    };
    return html`
      <button
        type="button"
        class="tool"
        part="hint"
        aria-pressed=${this.#hint !== null}
        aria-disabled=${canHint ? nothing : 'true'}
        @click=${hint}
      >
        ${this.#renderIcon('hint')}
      </button>
      <button
        type="button"
        class="tool"
        aria-expanded=${this.#isChartOpen}
        @click=${this.#toggleChart}
      >
        ${this.#renderIcon('chart')}
      </button>
    `;
  }

  /** The hint, or else the verdict on the latest decision. */
  renderNote(): unknown {
    const [headline, detail] = this.#words();
    if (!headline) return nothing;
    const kind = this.#hint ? 'hinted' : this.host.game.review?.verdict?.isBest ? 'right' : 'wrong';
    return html`
      <p class="note ${kind}" part="coach">
        <b>${headline}</b> ${detail ? html`<small>${detail}</small>` : nothing}
      </p>
    `;
  }

  renderChart(): unknown {
    if (!this.#isChartOpen) return nothing;
    const { options, shown, showing } = this.host.game;
    if (this.#chart?.options !== options) this.#chart = { options, chart: strategyChart(options) };
    return renderChart(this.#chart.chart, showing ? null : chartPlace(shown), this.host.text);
  }

  annotate(move: BlackjackMove): unknown {
    const hint = this.#hint;
    const value = hint?.values[decisionOf(move)];
    if (value === undefined) return nothing;
    const kind = hint?.best === decisionOf(move) ? 'value best' : 'value';
    return html` <small class=${kind} dir="ltr">${this.#format(value)}</small>`;
  }

  /** What a screen reader hears of the note: a hint comes with every value. */
  narrate(): string {
    const values = Object.entries(this.#hint?.values ?? {}).map(
      ([action, value]) => `${this.host.text(action as Decision)} ${this.#format(value)}`,
    );
    const sentences = [...this.#words(), values.join(', ')].filter(Boolean).join('. ');
    // The count is there so that two verdicts alike are both announced.
    const { right = 0, decisions = 0 } = this.host.game.review ?? {};
    if (!sentences || this.#hint) return sentences;
    return `${sentences}. ${this.host.text('rightOf', { right, count: decisions })}`;
  }

  get #hint(): BlackjackAdvice | null {
    const { game } = this.host;
    return this.#hintedAt === game.review ? advise(game.state, game.options) : null;
  }

  #words(): string[] {
    const { text, game } = this.host;
    const hint = this.#hint;
    if (hint) return [text('bestIs', { action: text(hint.best) }), text('valuesNote')];
    const verdict = game.review?.verdict;
    if (!verdict) return [];
    const made = decisionOf(verdict.move);
    if (verdict.isBest) return [text('wasBest', { action: text(made) })];
    const { best, values } = verdict.advice;
    const cost = Math.max((values[best] ?? 0) - (values[made] ?? 0), 0.001);
    return [
      text('wasNotBest', { action: text(best) }),
      text('mistakeCost', { action: text(made), cost }),
    ];
  }

  #renderIcon(name: keyof typeof ICONS): TemplateResult {
    return html`
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>
      ${this.host.text(name)}
    `;
  }

  readonly #toggleChart = async ({ target }: Event): Promise<void> => {
    const root = (target as Element).getRootNode() as ShadowRoot;
    this.#isChartOpen = !this.#isChartOpen;
    await this.host.update();
    root
      .querySelector('.chart [aria-current], .chart:not(:has([aria-current])) caption')
      ?.scrollIntoView({ block: 'nearest' });
  };

  #format(value: number): string {
    const digits = { minimumFractionDigits: 3, signDisplay: 'exceptZero' } as const;
    return value.toLocaleString(this.host.language(), digits).replace('-', '−');
  }
}

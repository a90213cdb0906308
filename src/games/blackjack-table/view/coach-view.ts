import { html, nothing, type TemplateResult } from 'lit';
import { readout } from '../../../design/readout.js';
import { formatPercent } from '../../../language/messages.js';
import { decisionOf, type Choice, type Opinion } from '../rules/coach/advice.js';
import { tiesWithBest } from '../rules/coach/reckon.js';
import type { Decision } from '../rules/table.js';
import type { BlackjackMove } from '../rules/types.js';
import type { Coach } from '../store/coach.js';
import type { Verdict } from '../store/review.js';
import { CoachPanel } from './coach-panel.js';
import { describeCost, describeValues, explain, formatValue } from './coach-words.js';
import type { Annotation, ViewHost } from './table-view.js';
import { tool } from './tool.js';

interface Note {
  readonly kind: 'hinted' | 'right' | 'wrong';
  readonly headline: string;
  readonly reason?: string;
  /** What the figures mean, or what a mistake cost. */
  readonly footnote?: string;
}

/** The coach's part of the table: values on request, verdicts, accuracy, the chart and the review. */
export class CoachView {
  readonly panel: CoachPanel;
  /** The decision that a hint was asked for. */
  #hinted: Choice | undefined;

  constructor(
    private readonly host: ViewHost,
    private readonly coach: Coach,
  ) {
    this.panel = new CoachPanel(host, coach);
  }

  renderReadout(): TemplateResult {
    const { right = 0, decisions } = this.coach.requestReview()?.review ?? {};
    const share = decisions ? formatPercent(right / decisions, this.host.locale()) : '–';
    return readout(this.host.text('accuracy'), share, 'accuracy');
  }

  renderTools(): unknown {
    const { done, shown } = this.host.game;
    const isOver = (done && !shown.practice) || shown.phase === 'left';
    return [
      isOver ? this.panel.renderOpener('review') : this.#renderHintButton(),
      this.panel.renderOpener('chart'),
    ];
  }

  /** The hint, or else the verdict on the latest decision. */
  renderNote(): unknown {
    const note = this.#note();
    if (!note) return nothing;
    return html`
      <p class="note ${note.kind}" part="coach">
        <b>${note.headline}</b>
        ${note.reason ? html`<span class="reason">${note.reason}</span>` : nothing}
        ${note.footnote ? html`<small>${note.footnote}</small>` : nothing}
      </p>
    `;
  }

  /** A decision's button has its value, and stands out, only while a hint shows. */
  annotate(move: BlackjackMove): Annotation | undefined {
    if (['deal', 'leave', 'stopPractice'].includes(move.type)) return undefined;
    const hint = this.#hint();
    const decision = decisionOf(move);
    if (hint?.values[decision] === undefined) return { isAdvised: false, remark: nothing };
    const value = formatValue(hint, decision, this.host.locale());
    return {
      isAdvised: hint.best === decision,
      remark: html` <small class="value" dir="ltr">${value}</small>`,
    };
  }

  /** What a screen reader hears of the note: a hint comes with every value. */
  narrate(): string {
    const { text } = this.host;
    const note = this.#note();
    // A verdict is said once, when it is whole.
    if (!note?.reason) return '';
    const words = [`${note.headline}.`, note.reason, note.footnote && `${note.footnote}.`];
    const hint = this.#hint();
    if (hint) {
      const decisions = Object.keys(hint.values) as Decision[];
      const locale = this.host.locale();
      words.push(
        decisions.map((each) => `${text(each)} ${formatValue(hint, each, locale)}`).join(', '),
      );
    } else {
      // The count is there so that two verdicts alike are both announced.
      const { right, decisions } = this.coach.review();
      words.push(text('rightOf', { right, count: decisions }));
    }
    return words.filter(Boolean).join(' ');
  }

  #renderHintButton(): TemplateResult {
    const due = this.host.game.showing ? undefined : this.coach.requestReview()?.due;
    const onPress = (): void => {
      this.#hinted = this.#isHintWanted() ? undefined : due;
      void this.host.update();
    };
    const label = this.host.text('hint');
    return tool({ name: 'hint', label, pressed: this.#isHintWanted(), unavailable: !due, onPress });
  }

  #isHintWanted(): boolean {
    return this.#hinted !== undefined && this.#hinted === this.coach.requestReview()?.due;
  }

  #hint(): Opinion | undefined {
    return this.#isHintWanted() ? this.coach.requestOpinion('due') : undefined;
  }

  #note(): Note | undefined {
    if (this.#isHintWanted()) return this.#hintNote();
    const verdict = this.coach.requestReview()?.review.verdict;
    const opinion = verdict && this.coach.requestOpinion('judged');
    return opinion && this.#verdictNote(verdict, opinion);
  }

  #hintNote(): Note {
    const { host } = this;
    const hint = this.#hint();
    if (!hint) return { kind: 'hinted', headline: host.text('thinking') };
    return {
      kind: 'hinted',
      headline: host.text('bestIs', { action: host.text(hint.best) }),
      reason: explain(host, hint),
      footnote: describeValues(host),
    };
  }

  #verdictNote({ move, isBest }: Verdict, opinion: Opinion): Note {
    const { host } = this;
    const { text } = host;
    const made = decisionOf(move);
    if (!isBest) {
      return {
        kind: 'wrong',
        headline: text('wasNotBest', { action: text(opinion.best) }),
        reason: explain(host, opinion, made),
        footnote: describeCost(host, opinion, made),
      };
    }
    const action = text(made);
    return tiesWithBest(opinion, made)
      ? { kind: 'right', headline: text('wasBest', { action }), reason: explain(host, opinion) }
      : {
          kind: 'right',
          headline: text('wasChart', { action }),
          reason: text('exactIsBetter', { action: text(opinion.best) }),
        };
  }
}

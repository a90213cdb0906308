import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../design/button.js';
import { readout } from '../design/readout.js';
import type { Controller } from '../element/game-controller.js';
import type { State } from '../engine/rules.js';
import type { EndingLook } from '../features/ending/look.js';
import { ListElement } from './list-element.js';
import type { StudyValues } from './rules/options.js';
import type { Report } from './rules/report.js';
import { missesOf } from './rules/study-rules.js';
import type { OwnTypes, StudyTypes } from './rules/types.js';
import type { StudyStore } from './store/study-store.js';

/**
 * The base of a game over a list. It gives the game its progress, its report and the practice
 * of its misses. A subclass supplies `game`, `dictionaries`,
 * `renderBoard` and `renderStatus`.
 *
 * @fires game-end - A round's result has been shown. `detail` has `round`, `outcome`, `final` and `grade`; the final one has `report`.
 *
 * @csspart progress - The bar that fills as the list is played.
 * @csspart answered - The count of the items that have been dealt with.
 * @csspart next - The button that deals the next round.
 * @csspart practise - The ending's button that goes through the misses again.
 */
export abstract class StudyElement<
  Own extends OwnTypes = OwnTypes,
  Key extends string = string,
> extends ListElement<StudyTypes<Own>, Key> {
  static override moves = ['next', 'practise', 'stopPractice'];

  protected abstract override readonly game: Controller<StudyStore<Own>>;
  /** How each item went at its first attempt: `grade`, `seconds` and `items`. */
  get report(): Report {
    return this.game.report;
  }

  /** This round's cards or choices. */
  protected abstract renderBoard(state: State<StudyTypes<Own>>): unknown;

  protected renderStage(state: State<StudyTypes<Own>>): TemplateResult {
    const { answered, total, round, phase, practising } = state;
    const rounds = practising ? null : this.rounds;
    const share = rounds ? (round - Number(phase === 'playing')) / rounds : answered / total;
    // The next round's pictures too, so that none is late and no request gives an answer away.
    const { questions, waiting } = this.game.match.game;
    for (const { prompt, answer } of [...questions, ...waiting.slice(0, questions.length)]) {
      for (const side of [prompt, answer]) this.faceView.preload(side);
    }
    return html`
      <div class="progress" part="progress"><i .style=${`scale:${share} 1`}></i></div>
      ${this.game.ready ? this.renderBoard(state) : nothing}
    `;
  }

  protected override renderReadouts(state: State<StudyTypes<Own>>): unknown {
    const { answered, total, practising } = state;
    if (this.rounds && !practising) return nothing;
    const count = this.text('roundOf', { round: answered, rounds: total });
    return readout(this.text(practising ? 'practice' : 'answered'), count, 'answered');
  }

  protected renderControls({ phase, practising }: State<StudyTypes<Own>>): unknown {
    return [
      practising
        ? button({ label: this.text('stopPractice'), onPress: () => this.stopPractice() })
        : nothing,
      phase === 'over'
        ? button({
            label: this.text('next'),
            onPress: (press) => this.pressNext(press),
            primary: true,
            part: 'next',
          })
        : nothing,
    ];
  }

  protected pressNext(_press: Event): void {
    this.next();
  }

  protected override get isPlayingOn(): boolean {
    return this.game.match.game.isPractice;
  }

  protected override describeScore(): string {
    const count = this.game.match.game.attempts.length;
    return this.text('knewOf', { right: this.state.score, count });
  }

  protected override describeEnding({
    score,
  }: State<StudyTypes<Own>>): EndingLook<StudyTypes<Own>> {
    const study = this.game.match.game;
    const count = missesOf(study).length;
    const practise = button({
      label: this.text('practise', { count }),
      onPress: () => this.practise(),
      primary: !this.handIn,
      part: 'practise',
    });
    return {
      figure: this.text('roundOf', { round: score, rounds: study.attempts.length }),
      review: html`${count ? practise : nothing}${this.renderReview(study.list, study.attempts)}`,
    };
  }
}

export interface StudyElement<Own extends OwnTypes> extends Pick<
  StudyStore<Own>,
  'next' | 'practise' | 'stopPractice'
> {
  direction: StudyValues['direction'];
  order: StudyValues['order'];
}

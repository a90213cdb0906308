import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Side } from '../../content/rules/faces.js';
import { areBrief } from '../../content/view/face.js';
import { button } from '../../design/button.js';
import type { Properties } from '../../design/configurable-element.js';
import { readout } from '../../design/readout.js';
import { addStyles } from '../../design/styled-element.js';
import { RovingFocus } from '../../element/accessibility/roving-focus.js';
import { giveHeadStart } from '../../element/head-start.js';
import type { EndingLook } from '../../features/ending/look.js';
import { Loader } from '../../loading/loader.js';
import { texts as en } from '../../locales/en/quick-quiz.js';
import { texts as ptBR } from '../../locales/pt-BR/quick-quiz.js';
import { StudyElement } from '../../study/element.js';
import { questionsLike } from '../../study/rules/answers.js';
import {
  answerField,
  answerFieldStyles,
  letterButtons,
  markDifference,
  specialLetters,
} from '../../study/view/answer-field.js';
import type { Teams } from '../../study/view/teams.js';
import { teamsModule } from '../../study/view/teams.on-demand.js';
import { QuizController } from './controller.js';
import { quizRules, type Quiz, type QuizFeedback, type QuizTypes } from './rules.js';
import { badge, sign } from './shapes.js';
import type { QuizState, QuizStore } from './store.js';
import { styles } from './styles.js';

const LAMPS = [1, 2, 3, 4, 5];
const RUN_TO_MENTION = 3;
/** A longer choice needs the whole width. */
const SHORT_CHOICE = 28;

/**
 * A quiz over a list, with answers that are chosen or typed.
 *
 * @tag quick-quiz
 *
 * @csspart question - The panel that holds the question.
 * @csspart run - The lamps that light up with each right answer in a row.
 * @csspart note - The author's note on an item, once it has been answered.
 * @csspart choices - The area that holds the choices.
 * @csspart choice - Each choice, a button.
 * @csspart choice-right - The right choice, once it is shown.
 * @csspart choice-wrong - A wrong choice that was chosen.
 * @csspart field - The field in which an answer is typed.
 * @csspart letters - The buttons for letters that a keyboard may lack.
 * @csspart correction - What was typed, beside the right answer.
 * @csspart score - The count of right answers.
 * @csspart players - The scores, with `players`.
 * @csspart player - One player's name and score.
 * @csspart player-current - The player whose turn it is.
 * @csspart player-winner - A player who has won.
 *
 * @cssprop --fl-quiz-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-quiz-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-quiz-accent - This game's question, shapes and main button, in place of `--fl-accent`.
 */
export class QuickQuiz extends StudyElement<Quiz, keyof typeof en> {
  static override styles = [StudyElement.styles, answerFieldStyles, styles];
  static override options = quizRules.options;
  static override moves = ['answer'];

  protected readonly game = new QuizController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  readonly #roving = new RovingFocus(this);
  readonly #teamsLoader = new Loader(this.game, teamsModule);
  #teams: Teams | undefined;

  constructor() {
    super();
    this.game.on('game-move', ({ state: { prompt, feedback, finished, practising } }) => {
      if (!feedback) this.voice.play(prompt);
      else if (practising || !finished || !this.hasEnding) this.voice.play(feedback.answer);
    });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.addEventListener('keydown', (event) => this.#answerByKey(event as KeyboardEvent), true);
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const module = this.players ? this.#teamsLoader.request() : undefined;
    if (module) addStyles(this, [module.teamStyles]);
    this.#teams =
      module &&
      new module.Teams(
        () => {
          const { scores = [], turn, finished, practising } = this.state;
          return {
            players: this.players,
            scores,
            turn: finished && !practising ? undefined : turn,
          };
        },
        (key, params) => this.text(key, params),
        () => this.localizer.language,
      );
  }

  protected override renderReadouts(state: QuizState): unknown {
    const hasScore = !this.players && !state.practising;
    return [
      super.renderReadouts(state),
      hasScore ? readout(this.text('score'), state.score, 'score') : nothing,
    ];
  }

  protected renderBoard(state: QuizState): TemplateResult {
    const { prompt, feedback, run, choices } = state;
    const lamps = LAMPS.map((lamp) => html`<i ?data-lit=${lamp <= run}></i>`);
    const round = html`
      <div class="question" part="question">
        <div id="prompt">${this.renderFace(prompt)}</div>
        ${this.renderListen(prompt)}
        ${feedback?.note ? html`<p class="note" part="note" dir="auto">${feedback.note}</p>` : nothing}
        <div class="run" part="run">${lamps}</div>
      </div>
      <div class="answers" role=${choices.length ? 'toolbar' : 'group'} aria-labelledby="prompt">
        ${choices.length ? this.#renderChoices(state) : feedback ? this.#renderCorrection(feedback) : this.#renderField()}
      </div>
    `;
    const { question } = this.game.match.game.board;
    return html`<div class="show scrolls-inside">
      ${this.#teams?.renderScores()}${keyed(question, round)}
    </div>`;
  }

  protected renderStatus({ feedback, run, turn = 0, choices }: QuizState): unknown {
    if (!feedback) {
      const name = this.#teams?.names[turn];
      return name ? this.text('turn', { name }) : this.text(choices.length ? 'choose' : 'type');
    }
    const { outcome, answer, note } = feedback;
    const verdict = this.text(outcome === 'right' && run >= RUN_TO_MENTION ? 'inARow' : outcome, {
      count: run,
    });
    const teaching = html`<span class="unseen"
      >${this.text('answerIs')}
      <bdi lang=${answer.lang ?? nothing}>${this.nameOf(answer)}</bdi></span
    >`;
    return html`
      <b class="verdict">${verdict}</b> ${outcome === 'right' ? nothing : teaching}
      ${note ? html`<span class="unseen">${note}</span>` : nothing}
    `;
  }

  protected override renderControls(state: QuizState): unknown {
    if (state.feedback || state.choices.length) return super.renderControls(state);
    return [
      super.renderControls(state),
      button({ label: this.text('dontKnow'), onPress: () => this.answer('') }),
      button({ label: this.text('check'), onPress: this.#submit, primary: true, autofocus: false }),
    ];
  }

  /** The next question fades in, so its first frame needs only this one gone. */
  protected override pressNext(press: Event): void {
    if (this.next()) giveHeadStart(this, press, this.renderRoot.querySelector('.show'), 'leaving');
  }

  protected override describeScore(): string {
    return (
      this.#teams?.describeScores(({ name, count }) => `${name}: ${count}`) ?? super.describeScore()
    );
  }

  protected override describeEnding(state: QuizState): EndingLook<QuizTypes> {
    const { feedback, scores } = state;
    const lesson =
      feedback?.outcome === 'right' ? [] : [this.text('answerIs'), feedback?.answer.text];
    return {
      ...super.describeEnding(state),
      explanation: [...lesson, feedback?.note].filter(Boolean).join(' '),
      ...(this.#teams && { headline: this.#teams.describeWinners(), figure: scores?.join('–') }),
    };
  }

  get #field(): HTMLInputElement | null {
    return this.renderRoot.querySelector('input');
  }

  readonly #submit = (): void => {
    const field = this.#field;
    if (field?.value.trim()) this.answer(field.value);
    else field?.focus();
  };

  #choose(index: number, press: Event): void {
    if (!this.answer(index)) return;
    const mark = index === this.state.feedback?.right ? 'right' : 'wrong';
    giveHeadStart(this, press, press.currentTarget as Element, mark);
  }

  #answerByKey(event: KeyboardEvent): void {
    // By its place on the keyboard too, where the digits need Shift or are of another script.
    const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    if (!digit || !isPlain || !this.answer(Number(digit) - 1)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #renderChoices({ choices, feedback }: QuizState): TemplateResult {
    const hasSounds = choices.some(({ audio }) => audio);
    const renderChoice = (choice: Side, index: number): TemplateResult => {
      const mark = index === feedback?.right ? 'right' : index === feedback?.given ? 'wrong' : '';
      return html`
        <div class="option">
          <button
            type="button"
            class="choice ${mark}"
            part="choice ${mark && `choice-${mark}`}"
            aria-keyshortcuts=${index + 1}
            ?disabled=${!!feedback}
            ?data-autofocus=${index === 0 && !feedback}
            @click=${(press: Event) => this.#choose(index, press)}
          >
            ${mark ? sign(mark) : badge(index)} ${this.renderFace(choice)}
          </button>
          ${hasSounds ? this.renderListen(choice) : nothing}
        </div>
      `;
    };
    return html`
      <div
        class="choices"
        part="choices"
        ?data-wordy=${choices.some(({ text = '' }) => text.length > SHORT_CHOICE)}
        ?data-brief=${areBrief(choices)}
        ?data-pictured=${choices.every(({ image }) => image)}
        @keydown=${this.#roving}
      >
        ${choices.map(renderChoice)}
      </div>
    `;
  }

  #renderField(): TemplateResult {
    const { question } = this.game.match.game.board;
    const letters = specialLetters(questionsLike(question).map(({ answer }) => answer));
    return html`
      ${answerField(this.text('yourAnswer'), question.answer.lang, this.#submit)}
      ${letterButtons(letters, this.text('letters'), () => this.#field)}
    `;
  }

  #renderCorrection({ outcome, given, answer, nearest }: QuizFeedback): TemplateResult {
    const typed = `${given}`.trim();
    const spelling =
      nearest &&
      html`<b class="spelling" dir="auto" lang=${answer.lang ?? nothing}
        >${markDifference(nearest, typed)}</b
      >`;
    return html`
      <div class="correction" part="correction">
        <div class="option">
          <div class="choice right">${sign('right')} ${spelling || this.renderFace(answer)}</div>
          ${this.renderListen(answer)}
        </div>
        ${outcome === 'right' || !typed ? nothing : html`<p>${this.text('yourAnswer')} <b dir="auto">${nearest ? markDifference(typed, nearest) : typed}</b></p>`}
      </div>
    `;
  }
}

export interface QuickQuiz
  extends
    Properties<typeof quizRules.options, 'items' | 'direction' | 'order'>,
    Pick<QuizStore, 'answer'> {}

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../design/button.js';
import { sameJson } from '../../engine/json.js';
import { Autosave } from '../editing/autosave.js';
import { STEPS, type Editor, type Step } from '../editing/editor.js';
import { Intake } from '../editing/intake.js';
import type { StorageFault } from '../model/draft-storage.js';
import { LANGUAGE_NAMES, pickLanguage } from '../texts/wording.js';
import { chooseStep } from './choose-step.js';
import { chooseFiles, iconButton, select, textButton } from './controls.js';
import { EditorView } from './editor-view.js';
import type { GameColors } from './game-frame.js';
import { icon } from './icons.js';
import { lookStep } from './look-step.js';
import { listenForInput } from './page-input.js';
import { settingsStep } from './settings-step.js';

/** The whole page: the steps on one side, and the game on the other. */
export class BuilderApp extends EditorView {
  readonly #intake: Intake;
  readonly #autosave: Autosave;
  #colors: GameColors | undefined;
  #shownStep: Step | undefined;
  /** On a phone, the game takes the steps' place when it is asked for. */
  #isPlaying = false;
  #dismissedFault: StorageFault | undefined;

  constructor(editor: Editor) {
    super();
    this.editor = editor;
    this.#intake = new Intake(editor);
    this.#autosave = new Autosave(editor, () => this.#dismissFault(undefined));
    listenForInput(document, this.#intake);
  }

  protected override render(): TemplateResult {
    const { step } = this.editor;
    return html`
      <header class="masthead">${this.#renderMasthead()}</header>
      <main ?data-playing=${this.#isPlaying}>
        <nav aria-label=${this.text('steps')}>
          <ol>
            ${STEPS.map((each) => this.#renderTab(each))}
          </ol>
        </nav>
        <section class="step" aria-labelledby="step-title">
          <h2 id="step-title" tabindex="-1">${this.text(`${step}Title`)}</h2>
          <p class="lead">${this.text(`${step}Lead`)}</p>
          ${keyed(step, this.#renderStep(step))}
        </section>
        <div class="dock">
          ${this.#renderStorageFault()} ${this.#renderNotice()} ${this.#renderWayOn(step)}
        </div>
        <builder-preview
          role="region"
          aria-labelledby="preview-title"
          .editor=${this.editor}
          .intake=${this.#intake}
          .onColors=${this.#onColors}
        ></builder-preview>
      </main>
    `;
  }

  protected override willUpdate(): void {
    if (this.editor.step !== this.#shownStep) this.#isPlaying = false;
  }

  protected override updated(): void {
    const { step, wording } = this.editor;
    const root = document.documentElement;
    // Setting it restyles the whole page, even to the same value.
    if (root.lang !== wording.language) root.lang = wording.language;
    document.title = `${this.text('builder')} · Fliperama`;
    if (this.#shownStep && step !== this.#shownStep) {
      this.#focusTitle();
      scrollTo(0, 0);
    }
    this.#shownStep = step;
  }

  #renderMasthead(): TemplateResult {
    const { editor } = this;
    const choices = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label }));
    const open = (): void => chooseFiles('', (files) => this.#intake.takeFiles(files));
    return html`
      <h1>
        <span class="mark"></span><b translate="no">Fliperama</b>
        <span>${this.text('builder')}</span>
      </h1>
      <p class="help">${this.text('private')}</p>
      ${textButton(this.text('open'), open)}
      ${textButton(this.text('startOver'), () => editor.startOver())}
      ${select(
        { id: 'language', label: this.text('builderLanguage') },
        {
          choices,
          value: editor.wording.language,
          onChange: (tag) => editor.speak(pickLanguage([tag])),
        },
      )}
    `;
  }

  #renderTab(step: Step): TemplateResult {
    const isFaulty = this.editor.faultySteps.includes(step);
    const goThere = (): void => {
      this.#isPlaying = false;
      this.editor.goTo(step);
    };
    return html`
      <li>
        <button
          type="button"
          aria-current=${step === this.editor.step ? 'step' : nothing}
          @click=${goThere}
        >
          <span class="step-number" ?data-faulty=${isFaulty} aria-hidden="true">
            ${isFaulty ? '!' : STEPS.indexOf(step) + 1}
          </span>
          ${this.text(step)}
          ${isFaulty ? html`<span class="unseen">${this.text('needsFixing')}</span>` : nothing}
        </button>
      </li>
    `;
  }

  #renderStep(step: Step): TemplateResult {
    const { editor } = this;
    switch (step) {
      case 'choose':
        return chooseStep(editor);
      case 'content':
        return html`<builder-content .editor=${editor} .intake=${this.#intake}></builder-content>`;
      case 'settings':
        return settingsStep(editor);
      case 'look':
        return lookStep(editor, this.#colors);
      case 'takeAway':
        return html`<builder-take-away .editor=${editor}></builder-take-away>`;
    }
  }

  /** It stays in view, however far down the table its author is typing. */
  #renderStorageFault(): TemplateResult {
    const { fault } = this.#autosave;
    const dismiss = (): void => {
      this.#dismissFault(fault);
      this.#focusTitle();
    };
    const content =
      fault && fault !== this.#dismissedFault
        ? html`<div class="notice" data-error>
            <p>${this.text(fault)}</p>
            ${iconButton('close', this.text('dismiss'), dismiss)}
          </div>`
        : nothing;
    return html`<div role="alert">${content}</div>`;
  }

  #dismissFault(fault: StorageFault | undefined): void {
    this.#dismissedFault = fault;
    this.requestUpdate();
  }

  #focusTitle(): void {
    this.querySelector<HTMLElement>('#step-title')?.focus({ preventScroll: true });
  }

  #renderNotice(): TemplateResult {
    const { editor } = this;
    const { notice } = editor;
    const end = (action: () => void) => (): void => {
      action();
      this.#focusTitle();
    };
    const content = html`
      <div class="notice" ?data-error=${notice?.isError}>
        <p>${notice?.text}</p>
        ${
          notice?.undo
            ? textButton(
                this.text('undo'),
                end(() => editor.undo()),
              )
            : nothing
        }
        ${iconButton(
          'close',
          this.text('dismiss'),
          end(() => editor.tell(undefined)),
        )}
      </div>
    `;
    return html`<div role="status">${notice ? content : nothing}</div>`;
  }

  #renderWayOn(step: Step): TemplateResult {
    const next = STEPS[STEPS.indexOf(step) + 1];
    const togglePlaying = (): void => {
      this.#isPlaying = !this.#isPlaying;
      this.requestUpdate();
    };
    return html`
      <div class="way-on" ?data-last=${!next}>
        ${button({
          id: 'play',
          label: this.#isPlaying
            ? this.text('keepEditing')
            : html`${icon('play')}${this.text('preview')}`,
          onPress: togglePlaying,
        })}
        ${
          next
            ? button({
                id: 'next',
                label: html`${this.text('next', { step: this.text(next) })}${icon('next')}`,
                primary: true,
                onPress: () => this.editor.goTo(next),
              })
            : nothing
        }
      </div>
    `;
  }

  readonly #onColors = (colors: GameColors | undefined): void => {
    if (sameJson(colors, this.#colors)) return;
    this.#colors = colors;
    this.requestUpdate();
  };
}

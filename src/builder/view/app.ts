import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { download } from '../../design/download.js';
import { button } from '../../design/button.js';
import { sameJson } from '../../engine/json.js';
import { LANGUAGES } from '../../entries/catalog/names.js';
import type { Params } from '../../language/messages.js';
import { STEPS, type Editor, type Step, type Notice } from '../editing/editor.js';
import { backUp } from '../editing/games.js';
import { isHandingOver } from '../editing/hand-over.js';
import { Intake } from '../editing/intake.js';
import { chooseLanguage } from '../editing/session.js';
import { LinkWarning } from '../editing/take-away.js';
import { hasOwnRows } from '../model/draft.js';
import { noteListsHandedOut } from '../editing/take-results.js';
import { languageName, type TextKey } from '../texts/wording.js';
import { addressOf } from './address.js';
import { chooseStep } from './choose-step.js';
import { chooseFiles, focusTitle, iconButton, select, textButton } from './controls.js';
import { EditorView } from './editor-view.js';
import type { GameColors } from './game-frame.js';
import { HAND_OVER_TEXTS } from './hand-over-step.js';
import { icon } from './icons.js';
import { lookStep } from './look-step.js';
import { listenForInput, listenForUndo } from './page-input.js';
import { settingsStep } from './settings-step.js';
import type { VersionsDialog } from './versions-dialog.js';

/** Each is named in itself, for someone who can't read the one on show. */
const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({
  value,
  label: languageName(value.replace(/-.*/, ''), value),
  lang: value,
})).sort((one, other) => one.label.localeCompare(other.label, 'en'));

/** The whole page: My games, or a game's steps on one side and the game on the other. */
export class BuilderApp extends EditorView {
  readonly #intake: Intake;
  readonly #linkWarning: LinkWarning;
  #colors: GameColors | undefined;
  /** The game and the page that were last drawn. */
  #shown: string | undefined;
  /** On a phone, the game takes the steps' place when it is asked for. */
  #isPlaying = false;

  constructor(editor: Editor) {
    super();
    this.editor = editor;
    this.#intake = new Intake(editor);
    editor.library.changes.add(() => this.requestUpdate());
    listenForInput(document, this.#intake);
    listenForUndo(editor);
    this.#linkWarning = new LinkWarning(editor);
    noteListsHandedOut(editor);
  }

  protected override text(key: TextKey, params?: Params): string {
    return super.text((isHandingOver && HAND_OVER_TEXTS[key]) || key, params);
  }

  get #place(): string {
    return addressOf({ key: this.editor.game.key, page: this.editor.page });
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { page } = editor;
    const step = STEPS.find((each) => each === page);
    const isGraded = editor.review.settings.some(({ name }) => name === 'handIn');
    const hasList = page === 'choose' && hasOwnRows(editor.draft);
    const tabs = html`
      <nav aria-label=${this.text('steps')}>
        <ol>
          ${STEPS.map((each) => this.#renderTab(each))}
          ${isGraded ? this.#renderTab('results') : nothing}
        </ol>
      </nav>
    `;
    const preview = html`
      <builder-preview
        role="region"
        aria-labelledby="preview-title"
        .editor=${editor}
        .intake=${this.#intake}
        .onColors=${this.#onColors}
      ></builder-preview>
    `;
    return html`
      <header class="masthead">${this.#renderMasthead()}</header>
      <main
        ?data-playing=${this.#isPlaying}
        ?data-library=${page === 'myGames'}
        ?data-results=${page === 'results'}
      >
        ${page === 'myGames' ? nothing : tabs}
        <section class="step" aria-labelledby="step-title">
          <h2 id="step-title" tabindex="-1">${this.text(`${page}Title`)}</h2>
          <p class="lead">${this.text(hasList ? 'chooseForList' : `${page}Lead`)}</p>
          ${keyed(this.#place, this.#renderPage())}
        </section>
        <div class="dock">
          ${this.#renderStorageFault()} ${this.#renderLinkWarning(step)}
          ${this.#renderNotice(editor.notice, () => editor.tell(undefined))}
          ${step && this.#renderWayOn(step)}
        </div>
        ${step ? preview : nothing}
      </main>
      <builder-versions .editor=${editor}></builder-versions>
    `;
  }

  protected override willUpdate(): void {
    if (this.#place !== this.#shown) this.#isPlaying = false;
  }

  protected override updated(): void {
    const { page, draft, game, wording } = this.editor;
    const root = document.documentElement;
    // Setting it restyles the whole page, even to the same value.
    if (root.lang !== wording.language) {
      root.lang = wording.language;
      root.dir = wording.language === 'ar' ? 'rtl' : 'ltr';
    }
    const name =
      page === 'myGames' ? this.text('myGamesTitle') : game.isStored && draft.attributes.heading;
    document.title = `${name || this.text('builder')} · Fliperama`;
    if (this.#shown && this.#place !== this.#shown) {
      focusTitle();
      scrollTo(0, 0);
    }
    this.#shown = this.#place;
  }

  #renderMasthead(): TemplateResult {
    const { editor } = this;
    const { game, page } = editor;
    const open = (): void => chooseFiles('', (files) => this.#intake.takeFiles(files));
    const showVersions = (): unknown =>
      this.querySelector<VersionsDialog>('builder-versions')?.open();
    return html`
      <h1>
        <span class="brand-mark"></span><b translate="no">Fliperama</b>
        <span>${this.text('builder')}</span>
      </h1>
      <div class="masthead-tools">
        ${page === 'myGames' ? nothing : textButton(this.text('myGamesTitle'), () => editor.begin(undefined, 'myGames'))}
        ${textButton(this.text('open'), open)}
        <span ?hidden=${page === 'myGames'}>
          ${iconButton('undo', this.text('undo'), () => editor.undo(), editor.canUndo)}
          ${iconButton('redo', this.text('redo'), () => editor.redo(), game.canRedo)}
          ${iconButton('history', this.text('versions'), showVersions)}
        </span>
      </div>
      ${select(
        { id: 'language', label: this.text('builderLanguage') },
        {
          choices: LANGUAGE_CHOICES,
          value: editor.wording.language,
          onChange: (tag) => chooseLanguage(editor, tag),
        },
      )}
    `;
  }

  /** What was typed in the box for pasting is read on the way out of its step. */
  async #goTo(step: Step | 'results'): Promise<void> {
    const { editor } = this;
    const { game, page } = editor;
    this.#isPlaying = false;
    const hasTyped = page === 'content' && step !== page && editor.draft.typed;
    if (hasTyped && !(await this.#intake.takeTyped())) return this.requestUpdate();
    if (game === editor.game) editor.goTo(step);
  }

  #renderTab(step: Step | 'results'): TemplateResult {
    const isFaulty = this.editor.faultySteps.some((each) => each === step);
    const mark = step === 'results' ? icon('chart') : STEPS.indexOf(step) + 1;
    return html`
      <li>
        <button
          type="button"
          aria-current=${step === this.editor.page ? 'step' : nothing}
          @click=${() => this.#goTo(step)}
        >
          <span class="step-number" ?data-faulty=${isFaulty} aria-hidden="true">
            ${isFaulty ? '!' : mark}
          </span>
          ${this.text(step)}
          ${isFaulty ? html`<span class="unseen">${this.text('needsFixing')}</span>` : nothing}
        </button>
      </li>
    `;
  }

  #renderPage(): TemplateResult {
    const { editor } = this;
    switch (editor.page) {
      case 'myGames':
        return html`<builder-games .editor=${editor} .intake=${this.#intake}></builder-games>`;
      case 'results':
        return html`<builder-results .editor=${editor} .intake=${this.#intake}></builder-results>`;
      case 'choose':
        return chooseStep(editor);
      case 'content':
        return html`<builder-content .editor=${editor} .intake=${this.#intake}></builder-content>`;
      case 'settings':
        return settingsStep(editor);
      case 'look':
        return lookStep(editor, this.#colors);
      case 'takeAway':
        if (isHandingOver)
          return html`<builder-hand-over
            .editor=${editor}
            .intake=${this.#intake}
          ></builder-hand-over>`;
        return html`<builder-take-away
          .editor=${editor}
          .intake=${this.#intake}
        ></builder-take-away>`;
    }
  }

  /** It stays in view for as long as it is true, however far down the table its author is typing. */
  #renderStorageFault(): TemplateResult {
    const { fault } = this.editor.library.records;
    const save = async (): Promise<void> => download(await backUp(this.editor));
    const content = (text: string): TemplateResult => html`
      <div class="notice" data-error>
        <p>${text}</p>
        ${textButton(this.text('backUp'), save)}
      </div>
    `;
    return html`<div role="alert">${fault ? content(this.text(fault)) : nothing}</div>`;
  }

  /** The last step says so itself. */
  #renderLinkWarning(step: Step | undefined): TemplateResult {
    const warning = this.#linkWarning;
    const text = this.text(isHandingOver ? 'tooBigForPage' : 'outgrewLink');
    const isShown = warning.isDue && step && step !== 'takeAway';
    return this.#renderNotice(isShown ? { text } : undefined, () => warning.dismiss());
  }

  #renderNotice(notice: Notice | undefined, dismiss: () => void): TemplateResult {
    const { editor } = this;
    const end = (action: () => unknown) => (): void => {
      action();
      focusTitle();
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
        ${iconButton('close', this.text('dismiss'), end(dismiss))}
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
                onPress: () => this.#goTo(next),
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

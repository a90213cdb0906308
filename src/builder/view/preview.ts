import { html, type TemplateResult } from 'lit';
import { METAS } from '../../entries/catalog/metas.js';
import { COLOR_SCHEMES } from '../../publish/look.js';
import type { GameSetup } from '../../publish/game-setup.js';
import type { Intake } from '../editing/intake.js';
import { contentKindOf, withAttribute } from '../model/draft.js';
import { WORD_GAMES } from '../model/fit.js';
import type { Review } from '../model/review.js';
import { iconButton, segments } from './controls.js';
import { EditorView } from './editor-view.js';
import { FRAME_PAGE, GameFrame, type GameColors } from './game-frame.js';
import { listenForInput } from './page-input.js';

const SCREENS = {
  phone: { width: 360, height: 640 },
  desktop: { width: 760, height: 620 },
  projector: { width: 1280, height: 720 },
};
type Screen = keyof typeof SCREENS;

/** A long list takes a while to deal, so the game waits for a gap in the typing. */
const PAUSE_MS = 120;

/** The real game at a chosen size, scaled down to the room that there is. */
export class Preview extends EditorView {
  declare intake: Intake;
  declare onColors: (colors: GameColors | undefined) => void;
  #screen: Screen = matchMedia('(width < 72em)').matches ? 'phone' : 'desktop';
  #room = { width: 0, height: 0 };
  #frame: GameFrame | undefined;
  #review: Review | undefined;
  #isEditingList = false;
  #shown: GameSetup | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override render(): TemplateResult {
    const { width, height } = SCREENS[this.#screen];
    const scale = Math.min(1, this.#room.width / width, this.#room.height / height);
    const choices = (Object.keys(SCREENS) as Screen[]).map((value) => ({
      value,
      label: this.text(value),
      icon: value,
    }));
    const onChange = (screen: string): void => {
      this.#screen = screen as Screen;
      this.requestUpdate();
    };
    // A frame is see-through only while its scheme is that of the page in it.
    const scheme = COLOR_SCHEMES[this.editor.draft.look.scheme ?? 'light'];
    return html`
      <div class="preview-bar">
        <h2 id="preview-title">${this.text('preview')}</h2>
        <div role="group" aria-label=${this.text('screen')}>
          ${segments('screen', { choices, value: this.#screen, onChange })}
        </div>
        ${iconButton('restart', this.text('restart'), () => this.#restart())}
      </div>
      <div class="preview-room">
        <iframe
          title=${this.text('previewTitle')}
          srcdoc=${FRAME_PAGE}
          allow="fullscreen"
          .style=${`width:${width}px;height:${height}px;--scale:${scale};color-scheme:${scheme}`}
          @load=${this.#onLoad}
        ></iframe>
      </div>
      <p class="preview-note">
        ${this.editor.review.contentProblem ? this.text('previewBehind') : this.#standIn && this.text('previewOfSet')}
      </p>
    `;
  }

  protected override firstUpdated(): void {
    const room = this.querySelector('.preview-room') as Element;
    const measure = (): void => {
      this.#room = room.getBoundingClientRect();
      this.requestUpdate();
    };
    new ResizeObserver(measure).observe(room);
    measure();
  }

  protected override updated(): void {
    const { review, page } = this.editor;
    const isEditingList = page === 'content';
    if (review === this.#review && isEditingList === this.#isEditingList) return;
    this.#review = review;
    this.#isEditingList = isEditingList;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(), PAUSE_MS);
  }

  readonly #onLoad = ({ target }: Event): void => {
    const page = (target as HTMLIFrameElement).contentDocument as Document;
    this.#frame = new GameFrame(page);
    listenForInput(page, this.intake);
    // A theme's colours apply once its file has arrived.
    page.addEventListener('load', () => this.#reportColors(), { capture: true });
    this.#show();
  };

  #restart(): void {
    this.#frame?.forget();
    this.#show();
  }

  /** While the list has a fault, the game keeps the last one that it could play. */
  #show(): void {
    // Its author may have left for My games during the pause.
    if (!this.isConnected) return;
    const { setup, contentProblem } = this.editor.review;
    const lastItems =
      this.#shown?.id === setup.id && this.#shown?.game === setup.game ? this.#shown.items : [];
    this.#shown = { ...setup, items: contentProblem ? lastItems : this.#editedFirst(setup) };
    const game = this.#standIn;
    const attributes = withAttribute({}, 'heading', setup.attributes.heading);
    void this.#frame
      ?.show({ ...this.#shown, ...(game && { game, attributes }) }, this.#isEditingList)
      .then(
        () => this.#reportColors(),
        (error: Error) =>
          this.editor.tell({ text: this.editor.wording.explain(error), isError: true }),
      );
  }

  /** The menu of a set shows no words, so one of its games does while they are being typed. */
  get #standIn(): string | undefined {
    const { draft, page } = this.editor;
    if (page !== 'content' || !METAS[draft.game]?.offersGames) return undefined;
    return WORD_GAMES.find((game) => METAS[game]?.content?.isTest);
  }

  /** The row that is being typed leads, so that its author sees it in the game. */
  #editedFirst({ game, attributes, items }: GameSetup): GameSetup['items'] {
    if (contentKindOf(game) !== 'pairs' || attributes.seed) return items;
    const rows = this.editor.review.placed.map(({ row }) => row);
    const start = Math.max(0, rows.indexOf(this.editor.editedRow));
    return [...items.slice(start), ...items.slice(0, start)];
  }

  #reportColors(): void {
    void this.#frame?.readColors().then(this.onColors);
  }
}

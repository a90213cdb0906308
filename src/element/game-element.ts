import {
  html,
  isServer,
  nothing,
  type CSSResultGroup,
  type LitElement,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { button } from '../design/button.js';
import { frameStyles } from '../design/frame.styles.js';
import { readout } from '../design/readout.js';
import { sharedDictionaries, type FeatureKey, type SharedKey } from '../locales/shared.js';
import { copyText } from './clipboard.js';
import { storeOptions } from '../store/options.js';
import type { Properties } from '../design/configurable-element.js';
import type { GameEventMap } from '../engine/events.js';
import type { DrawnEnding } from '../features/ending/ending.js';
import type { EndingLook } from '../features/ending/look.js';
import { Features } from '../features/features.js';
import type { Stats } from '../features/history/log.js';
import { featureOptions } from '../features/options.js';
import type { Fields } from '../features/feature.js';
import type { GameStore } from '../store/game-store.js';
import { savingModule } from '../store/saving/saving.on-demand.js';
import { isDaily } from '../store/seed.js';
import { Confirmation } from './confirmation.js';
import { loadNeeds, type GameClass, type Need } from './define-game.js';
import { skipQueue, waitForTurn } from './draw-queue.js';
import { headStarts } from './head-start.js';
import { FrameFit } from './host-page/frame-fit.js';
import { FieldElement, type FieldContent } from './field-element.js';
import type { FormResult } from './form-result.js';
import { formResultModule } from './form-result.on-demand.js';
import { guardsModule } from './guards.on-demand.js';
import { LateModules } from './late-modules.js';
import type { Late } from '../loading/on-demand.js';
import { FocusKeeper } from './accessibility/focus-keeper.js';
import type { GameController } from './game-controller.js';
import { Localizer } from '../language/localizer.js';
import { isMessage, type Dictionaries, type Messages, type Params } from '../language/messages.js';
import { copyJson, isObject } from '../engine/json.js';
import {
  refuse,
  text,
  toggle,
  type Option,
  type OptionTable,
  type ValuesOf,
} from '../engine/options.js';
import type { GameRecord } from '../engine/record.js';
import type { GameTypes, RoundResult, State } from '../engine/rules.js';
import { liveRegion, Narrator } from './accessibility/narrator.js';
import { showOrnaments } from './ornaments.js';
import { composeSummary } from './summary.js';

const messagesOption: Option<object | null> = {
  kind: 'object',
  fallback: null,
  attribute: false,
  parse: (input) =>
    isObject(input) && Object.values(input).every(isMessage)
      ? input
      : refuse('use an object of texts by key'),
};

export const restartableOption: Option<boolean> = {
  ...toggle(true),
  help: 'A finished game offers a new one. It is on, except for daily games and for prize games with `rounds`.',
  defaultFor: (values) => !isDaily(values),
};

const sharedOptions = {
  ...storeOptions,
  restartable: restartableOption,
  ...featureOptions,
  heading: { ...text(), help: 'Replaces the game’s title.' },
  messages: messagesOption,
};

type GameResult<Types extends GameTypes> = RoundResult<Types> & { readonly game: string };

/** `addEventListener`, typed for one game's events. */
type Listen<Events> = (<Name extends keyof Events & string>(
  type: Name,
  listener: (event: Events[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

/**
 * The base of every game. It gives a game its frame, shared attributes, language, saving, summary
 * and place in a form. A subclass supplies `game`, `dictionaries` and the `render…` methods.
 *
 * @fires game-start - A round has begun. `detail` has `round`.
 * @fires game-move - A move was accepted. `detail` has `move` and `state`.
 * @fires state-change - `state` has changed, for any reason but a clock tick. `detail` has `state`.
 * @fires game-end - A round's result has been shown. `detail` has `round`, `outcome`, `final` and `grade`.
 * @fires game-error - Something was refused or failed. `detail` has `code` and `message`.
 *
 * @slot logo - A picture beside the heading.
 * @slot continue - A link or a button that leads on from the ending, in place of the share button.
 *
 * @csspart base - The frame around the whole game.
 * @csspart heading - The title.
 * @csspart status - The game's current message.
 * @csspart button - Every labelled button.
 * @csspart fullscreen - The full-screen button, with `fullscreen`.
 * @csspart round - The round in play, with `rounds`.
 * @csspart summary - The result shown once the game is finished.
 * @csspart ending - The summary's screen of results, over the stage.
 * @csspart figure - The ending's score.
 * @csspart marks - The ending's marks, one a round.
 * @csspart stats - The ending's statistics, with `history`.
 * @csspart next-game - The time to the next daily game.
 * @csspart share - The button that shares or copies the result.
 * @csspart hand-in - The name's field and the code's buttons, with `hand-in`.
 * @csspart receipt - The screen that shows the result code.
 * @csspart result-code - The code itself.
 * @csspart restart - The button that starts a new game, with `restartable`.
 * @csspart submitted - The notice that a form has sent the result already.
 * @csspart prompt - A question, with its buttons.
 * @csspart refusal - Why the author's content was refused, in place of the stage.
 * @csspart mute - The mute button, with `sound`.
 */
export abstract class GameElement<
  Types extends GameTypes = GameTypes,
  Key extends string = string,
  FamilyKey extends string = never,
  Game = GameController<Types>,
> extends FieldElement {
  static override styles: CSSResultGroup = frameStyles;
  static override options: OptionTable = sharedOptions;

  /** The methods of its controller that the element has too: its moves, as a rule. */
  static moves: readonly string[] = [];

  /** The code on demand without which a tag's first screen would be wrong. */
  static needs(tag: Element): Need[] {
    const hasNewColors = CSS.supports('color', 'light-dark(red, oklch(from red l c calc(h + 1)))');
    return [tag.hasAttribute('persist') && savingModule, !hasNewColors && guardsModule];
  }

  protected static override finalize(): void {
    super.finalize();
    for (const name of this.moves) {
      if (name in this.prototype) continue;
      Reflect.set(this.prototype, name, function (this: GameElement, ...input: unknown[]) {
        return (Reflect.get(this.controller, name) as () => unknown).apply(
          this.controller,
          input as [],
        );
      });
    }
  }

  /** Texts that replace the element's own, by key. */
  declare messages: Partial<Messages<Key | FamilyKey | SharedKey | FeatureKey>> | null;

  /** @ignore */
  declare addEventListener: Listen<GameEventMap<Types>>;
  /** @ignore */
  declare removeEventListener: Listen<GameEventMap<Types>>;

  /** Its controller, as a rule. */
  protected abstract readonly game: Game;
  /** The game's texts. `title` names it. */
  protected abstract readonly dictionaries: Dictionaries<Key>;
  /** The texts that it shares with other games of its kind, and their section in a locale. */
  protected readonly family?: { section: string; dictionaries: Dictionaries<FamilyKey> };

  protected readonly localizer = new Localizer<Key | FamilyKey | SharedKey | 'title'>(this, () => ({
    sections: [this.controller.rules.name, this.family?.section],
    dictionaries: [
      this.dictionaries,
      this.family?.dictionaries,
      sharedDictionaries,
      ...this.#features.dictionaries,
    ],
    overrides: this.messages,
  }));

  /** Draws a button that asks before something is lost. */
  protected readonly confirmation = new Confirmation(this, (key) => this.text(key));

  protected readonly narrator: Narrator;

  readonly #lateModules = new LateModules(this, (message) =>
    this.controller.fail('remote', message, true),
  );
  protected readonly late: Late = this.#lateModules.get;

  /** A server knows neither the language nor the seed, so it renders, and we hydrate, a shell. */
  #isShell = isServer || this.shadowRoot !== null;
  readonly #features: Features = new Features({
    element: this,
    options: () => this.settings.values as ValuesOf<typeof sharedOptions>,
    text: (key, params) => this.text(key as SharedKey, params),
    store: () => this.controller as unknown as GameStore<GameTypes>,
    locale: () => this.localizer.locale,
    copy: copyText,
    send: (fields) => this.send(fields),
    late: this.late,
  });
  #formResult: FormResult | undefined;
  /** The wait for what a tag `needs`, if it came after the definition. */
  #loadingNeeds: Promise<void> | undefined;
  /** Whether a script has asked for `updateComplete`, and so is about to use what is drawn. */
  #isAwaited = false;

  constructor() {
    super();
    // In this order, the narrator knows where focus has gone, and reads untranslated words.
    new FocusKeeper(this);
    this.narrator = new Narrator(this);
    this.addController({ hostUpdate: () => this.late(guardsModule)?.guard(this) });
    // Until the guards are here, no second click of a double click counts.
    this.addEventListener(
      'click',
      (event) => !guardsModule.module && event.detail > 1 && event.stopPropagation(),
      true,
    );
    new FrameFit(this);
    // These come first, so that a listener which submits the form finds its value current.
    for (const type of ['game-move', 'game-end', 'state-change']) {
      this.addEventListener(type, () => this.#reflect());
    }
  }

  /** What the player may see, as JSON. It is current as soon as a move returns. */
  get state(): State<Types> {
    return this.controller.state;
  }

  /** The detail of the latest `game-end`, also after resuming; `null` before any. */
  get result(): GameResult<Types> | null {
    return this.#result;
  }

  /** The spoiler-free result of a finished game, as text to share; `null` until then. */
  get summary(): string | null {
    const { done, match } = this.controller;
    return done ? composeSummary(this.#title, this.describeScore(), match) : null;
  }

  /** With `history`: `played`, `streak`, `bestStreak` and `bestGrade`. Otherwise `null`. */
  get stats(): Stats | null {
    return this.#features.requestHistory()?.stats ?? null;
  }

  /** With `hand-in`, the code that a finished game gives a player of this name. Otherwise `null`. */
  resultCode(name: string): string | null {
    return this.#features.requestHandIn()?.code(`${name ?? ''}`) ?? null;
  }

  /** Goes back to the very beginning, with the same player. Without `seed`, it draws a new one. */
  restart(): void {
    this.controller.restart();
  }

  /** Gives the game's record, which reveals hidden cards through its seed. */
  save(): GameRecord<Types> {
    return this.controller.save();
  }

  /** Takes up a record, or its JSON text. Returns `false`, and keeps the game, if it is bad. */
  load(record: unknown): boolean {
    return this.controller.load(record);
  }

  override focus(options?: FocusOptions): void {
    if (skipQueue(this)) this.performUpdate();
    super.focus(options);
  }

  // Leaves nothing of one visitor to the next. A saved game stays, so that it isn't played twice.
  formResetCallback(): void {
    this.forgetPlayer();
    if (this.persist) this.#requestFormResult()?.withdraw();
    else this.restart();
    this.updateField();
  }

  /** An element whose `game` is something else, such as a game that it offers, overrides this. */
  protected get controller(): GameController<Types> {
    return this.game as GameController<Types>;
  }

  /** The play area, which takes the height that is left. */
  protected abstract renderStage(state: State<Types>): unknown;

  /** The game's current message, which is also read out whenever it changes. */
  protected abstract renderStatus(state: State<Types>): unknown;

  /** The buttons under the message. The summary replaces them once the game is finished. */
  protected abstract renderControls(state: State<Types>): unknown;

  /** Scores and clocks, beside the heading. */
  protected renderReadouts(_state: State<Types>): unknown {
    return nothing;
  }

  /** What a screen reader should hear before the message, such as the card just turned. */
  protected renderNarration(_state: State<Types>): unknown {
    return nothing;
  }

  /** The summary's one line about how the game went. */
  protected describeScore(): string {
    const { outcomes } = this.controller;
    const won = outcomes.filter((outcome) => outcome === 'win').length;
    return this.text('roundsWon', { won, count: outcomes.length });
  }

  /** What the ending shows of this game, beside what it shows of every game. */
  protected describeEnding(_state: State<Types>): EndingLook<Types> {
    return {};
  }

  /** Whether a finished game is being played on, as in practice, which puts its ending aside. */
  protected get isPlayingOn(): boolean {
    return false;
  }

  /** Whether the ending is on offer: the game is finished, and that code has loaded. */
  protected get hasEnding(): boolean {
    return (
      this.controller.done &&
      !this.controller.atLimit &&
      this.#features.requestEnding() !== undefined
    );
  }

  /** Whether a new game would lose something that the player needs, such as a coupon. */
  protected get isResultNeeded(): boolean {
    return Boolean(
      (this.form && this.name && this.value) || this.#features.requestHandIn()?.isOwed,
    );
  }

  /** What the form carries beside the latest result. */
  protected get formExtras(): object {
    return {};
  }

  /** Called as the form is reset, and before a new game. A game that knows its player signs them out. */
  protected forgetPlayer(): void {}

  protected readField(): FieldContent {
    const { isOffered = true, isHandedIn } = this.#requestFormResult() ?? {};
    const result = isOffered ? this.#result : null;
    const isComplete =
      result && (this.controller.done || !(this.rounds ?? this.controller.rules.endsByItself));
    const lack = isHandedIn ? 'handedIn' : 'required';
    return {
      value: result && JSON.stringify({ ...result, ...this.formExtras }),
      missing: this.required && !isComplete ? this.text(lack) : undefined,
    };
  }

  /** Posts to `send-to`, if it is set. Gives what to tell the player, unless all is well. */
  protected send(fields: Fields): Promise<string | undefined> {
    return this.#features.send(fields);
  }

  /** One of the element's texts, in its language. */
  protected text(key: Key | FamilyKey | SharedKey | 'title', params?: Params): string {
    return this.localizer.text(key, params);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const { observedAttributes } = this.constructor as typeof GameElement;
    // Without Lit's hydration support, a server's shell would stay beside what we render.
    if (!observedAttributes.includes('defer-hydration')) this.shadowRoot?.replaceChildren();
    return super.createRenderRoot();
  }

  protected override scheduleUpdate(): ReturnType<LitElement['scheduleUpdate']> {
    if (!this.hasUpdated) {
      this.#loadingNeeds = loadNeeds(this.constructor as GameClass, [this])?.then(() => {
        this.#loadingNeeds = undefined;
        this.requestUpdate();
      });
    }
    // A form may be checked or sent at any moment, and needs its fields for that.
    const isUrgent =
      this.hasUpdated || this.#isShell || this.#isAwaited || this.form || this.autofocus;
    const turn = isUrgent ? headStarts.get(this) : waitForTurn(this);
    return turn ? turn.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    this.#isAwaited = true;
    skipQueue(this);
    showOrnaments(this);
    if (this.handIn) await this.#features.loadHandIn();
    const isComplete = await super.getUpdateComplete();
    const { awaitsSavedGame, savingLoader } = this.controller;
    const needed =
      awaitsSavedGame && !savingLoader.failed ? savingLoader.load() : this.#loadingNeeds;
    if (needed) return needed.then(() => this.getUpdateComplete());
    const loading = this.#lateModules.load();
    return loading ? loading.then(() => super.getUpdateComplete()) : isComplete;
  }

  protected override render(): TemplateResult {
    return html`<div class="frame-room">${this.#renderBase()}</div>`;
  }

  #renderBase(): TemplateResult {
    if (this.#isShell || this.controller.awaitsSavedGame || this.#loadingNeeds)
      return this.#renderEmpty();
    const { state, localizer } = this;
    const summary = this.isPlayingOn ? null : this.summary;
    const isRefused = this.controller.contentProblem !== undefined;
    const ending = summary === null ? undefined : this.#drawEnding(summary, state);
    return html`
      <div
        class="base"
        part="base"
        data-phase=${state.phase}
        ?data-ended=${!!ending}
        role="group"
        aria-labelledby="title"
        tabindex="-1"
        lang=${localizer.language}
        dir=${localizer.direction}
      >
        <div class="header">
          <slot name="logo"></slot>
          <h2 id="title" part="heading" dir="auto">${this.#title}</h2>
          <div class="readouts">
            ${isRefused ? nothing : [this.#renderRound(state), this.renderReadouts(state)]}
            ${this.#features.requestFullscreen()?.render()}
            ${this.#features.requestSound()?.render()}
          </div>
        </div>
        ${isRefused ? this.#renderRefusal() : this.#renderPlay(state, summary, ending)}
        ${liveRegion}
      </div>
    `;
  }

  /** It can hold the focus, which then passes to the game. */
  #renderEmpty(): TemplateResult {
    const { awaitsSavedGame, savingLoader } = this.controller;
    const retry =
      awaitsSavedGame && savingLoader.failed
        ? button({
            label: this.text('loadAgain'),
            primary: true,
            onPress: () => savingLoader.load(),
          })
        : nothing;
    return html`<div class="base empty" part="base" tabindex="-1">${retry}</div>`;
  }

  #renderPlay(state: State<Types>, summary: string | null, ending?: DrawnEnding): TemplateResult {
    return html`
      <div class="stage" ?inert=${ending?.coversStage}>${this.renderStage(state)}</div>
      <p class="narration" data-spoken hidden>${this.renderNarration(state)}</p>
      <p class="status" part="status" data-spoken>
        ${this.controller.atLimit ? this.text('limit') : this.renderStatus(state)}
      </p>
      <div class="controls">
        ${summary === null ? this.renderControls(state) : (ending?.content ?? this.#renderSummary(summary))}
      </div>
      ${this.#requestFormResult()?.render((key) => this.text(key))}
    `;
  }

  #renderRefusal(): TemplateResult {
    const view = this.#features.requestRefusal();
    return html`
      <div class="stage">
        <div class="refused" part="refusal" data-spoken>
          ${view?.(this.controller.contentProblem?.error) ?? this.text('refused')}
        </div>
      </div>
    `;
  }

  /** It asks first if the result is still of use: to a form that has yet to send it, for one. */
  protected renderRestart(): unknown {
    if (!this.restartable || this.controller.atLimit) return nothing;
    return this.confirmation.button({
      label: this.text('newGame'),
      question: this.isResultNeeded ? this.text('newGameQuestion') : undefined,
      onPress: () => {
        this.forgetPlayer();
        this.restart();
      },
      part: 'restart',
    });
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (this.#isShell) {
      this.#isShell = false;
      this.requestUpdate();
    }
    this.#reflect();
  }

  #requestFormResult(): FormResult | undefined {
    const module = this.form ? this.late(formResultModule) : formResultModule.module;
    return (this.#formResult ??=
      module && new module.FormResult(this, () => this.controller as never));
  }

  get #title(): string {
    return this.heading ?? this.text('title');
  }

  get #result(): GameResult<Types> | null {
    const { result, rules } = this.controller;
    return result ? copyJson({ game: rules.name, ...result }) : null;
  }

  #renderRound({ round }: State<Types>): unknown {
    const { rounds } = this;
    if (!rounds || rounds === 1 || this.isPlayingOn) return nothing;
    return readout(
      this.text('round'),
      this.text('roundOf', { round: round || 1, rounds }),
      'round',
    );
  }

  #drawEnding(summary: string, state: State<Types>): DrawnEnding | undefined {
    if (!this.hasEnding) return undefined;
    return this.#features.requestEnding()?.draw(summary, {
      look: this.describeEnding(state),
      score: this.describeScore(),
      actions: this.renderRestart(),
      history: this.#features.requestHistory(),
      handIn: this.#features.requestHandIn(),
    });
  }

  /** What stands in for the ending until that has loaded, and at the limit of moves. */
  #renderSummary(summary: string): TemplateResult {
    const startOver = { label: this.text('restart'), primary: true, onPress: () => this.restart() };
    return html`
      <div class="summary" part="summary">
        <p id="summary" data-spoken>${summary}</p>
        ${this.controller.atLimit ? button(startOver) : this.renderRestart()}
      </div>
    `;
  }

  /** Shows the game to the page: its phase as a custom state, and its result to a form. */
  #reflect(): void {
    this.exposePhase(this.state.phase);
    this.updateField();
  }
}

export interface GameElement extends Properties<typeof sharedOptions, 'messages'> {}

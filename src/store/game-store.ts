import type { Details, ErrorCode, EventName } from '../engine/events.js';
import { copyJson } from '../engine/json.js';
import { MAX_MOVES } from '../engine/limits.js';
import type { Match } from '../engine/match.js';
import type { Config, Problem } from '../engine/options.js';
import { RecordError, toRecord, type GameRecord } from '../engine/record.js';
import type { GameTypes, Outcome, RoundResult, Rules, State } from '../engine/rules.js';
import { Settings } from '../engine/settings.js';
import { Loader } from '../loading/loader.js';
import { MatchEvents } from './match-events.js';
import { PausableClock, systemClock } from './clock.js';
import type { Admission, AnyValues, GameDefinition, Played } from './definition.js';
import { NO_STORAGE, type Environment, type SlotAddress } from './environment.js';
import { EventQueue } from './event-queue.js';
import { Listeners } from './listeners.js';
import { MatchKeeper, type Origin } from './match-keeper.js';
import { storeOptions } from './options.js';
import type { SaveSlot } from './saving/save-slot.js';
import { savingModule } from './saving/saving.on-demand.js';
import { dayIn, isDaily } from './seed.js';
import { Timeline, type Step } from './timeline.js';

const AT_LIMIT = `The game is at its limit of ${MAX_MOVES} moves: restart it.`;

/**
 * One game in play: it makes moves, saves them, shows them on its timeline and emits the events.
 * Use it as it is, or extend it to give a game methods and events of its own.
 */
export class GameStore<Types extends GameTypes, Values extends AnyValues = AnyValues> {
  readonly rules: Rules<Types>;
  readonly settings: Settings;
  /** It stands still, and every delay with it, while the store is paused. */
  readonly clock: PausableClock;
  readonly timeline: Timeline<Step<State<Types>>>;

  /** Hears each step's cue, and a round's outcome as it is shown: `win`, `loss` or `tie`. */
  readonly cues = new Listeners<string>();
  /** Hears, before any event does, that another match is in play. */
  readonly replacements = new Listeners<Origin>();
  /** Hears that the game has been written to storage. */
  readonly saves = new Listeners();
  /** Fetches the code that reads and writes storage. */
  readonly savingLoader = new Loader(this, savingModule);

  readonly #definition: GameDefinition<Types, Values>;
  readonly #environment: Environment;
  readonly #keeper: MatchKeeper<Types>;
  readonly #events: EventQueue;
  readonly #matchEvents: MatchEvents<Types>;
  readonly #subscribers = new Listeners();
  #snapshot: State<Types> | undefined;
  #isRedrawDue = false;
  /** The settings that the match in play was last checked against. */
  #syncedValues: object | undefined;
  /** The settings under which the match in play was told of; none while that is still to do. */
  #toldValues: object | undefined;

  /** @param config Settings under the attributes' property names, or an element's own. */
  constructor(
    game: Rules<Types> | GameDefinition<Types, Values>,
    config: Config<Values> | Settings = {},
    environment: Environment = {},
  ) {
    const { rules, options } = (this.#definition = 'moves' in game ? { rules: game } : game);
    this.rules = rules;
    this.settings =
      config instanceof Settings
        ? config
        : new Settings({ ...storeOptions, ...rules.options, ...options }, config);
    this.clock = new PausableClock(environment.clock ?? systemClock);
    this.timeline = new Timeline(this.clock, {
      cued: (cue) => this.cue(cue),
      advanced: (wasSkipped) => this.#advanced(wasSkipped),
    });
    this.#environment = environment;
    this.#events = new EventQueue(rules.name, environment.host);
    this.#matchEvents = new MatchEvents(rules.name, this.#events, {
      state: () => this.state,
      news: (state) => this.withoutTicks(state),
      ended: (result) => {
        this.cue(result.outcome);
        return this.amend('game-end', result);
      },
    });
    this.#keeper = new MatchKeeper(rules, this.clock, environment.storage ?? NO_STORAGE, {
      interrupt: () => this.timeline.skip(),
      replaced: (origin) => this.#replaced(origin),
      saved: () => this.#events.pushTask(() => this.saves.call()),
      storageFailed: (message) => this.#matchEvents.errors.reportOnce('storage', message),
    });
  }

  /** The match in play, secrets included. */
  get match(): Match<Types> {
    // Settings apply only now, so that several changes in a row start one game.
    if (this.values !== this.#syncedValues) this.sync();
    return this.#keeper.match;
  }

  /** The value in force of each option. */
  get values(): Values {
    return this.settings.values as Values;
  }

  /** What the player may see, as a fresh copy. */
  get state(): State<Types> {
    this.sync();
    const state = copyJson(this.present(this.match.state));
    return this.contentProblem ? { ...state, phase: 'refused' } : state;
  }

  /** What to draw now. It is `state`, unless a game lets that run ahead of the picture. */
  get shown(): State<Types> {
    return this.state;
  }

  /** The latest result that the player has been shown. */
  get result(): RoundResult<Types> | undefined {
    return this.match.result ? this.#matchEvents.result : undefined;
  }

  /** The outcome of each round that has ended, in order. */
  get outcomes(): readonly Outcome[] {
    return this.match.outcomes;
  }

  /** Whether the latest move is still being shown. */
  get showing(): boolean {
    return this.timeline.running;
  }

  /** Whether the game is finished and its last move has been shown. */
  get done(): boolean {
    return this.match.finished && !this.showing;
  }

  /** Whether the game was cut short because its record is full. */
  get atLimit(): boolean {
    return this.done && this.match.moves.length >= MAX_MOVES;
  }

  /** Why the author's content was refused, if it was. */
  get contentProblem(): Problem | undefined {
    return this.settings.problems.find(({ code, isNotice }) => code === 'content' && !isNotice);
  }

  /** Whether the rules and content are at hand. Until then, no move is made and nothing is stored. */
  get ready(): boolean {
    // A game that is given `persist` during play is kept, unless a saved one is found.
    const mayBeSaved = this.awaitsSavedGame && !this.#matchEvents.hasBegun;
    return !mayBeSaved && !this.settings.isPending && !this.contentProblem;
  }

  /** Whether the code that reads storage is missing. Without it, a single try could be had twice. */
  get awaitsSavedGame(): boolean {
    return !!this.values.persist && !this.savingLoader.request();
  }

  /** The date of the game in play, as YYYY-MM-DD, if there is a new one each day. */
  get day(): string | undefined {
    return isDaily(this.values) ? dayIn(this.match.seed) : undefined;
  }

  /** The game's place in storage, with `persist`. */
  get slot(): SaveSlot | undefined {
    return this.#keeper.slot;
  }

  /** Calls a listener whenever there is something new to draw. Gives the function that stops it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#deliverSoon();
    return this.#subscribers.add(listener);
  };

  /** `shown`, as the same object until it changes, which React's `useSyncExternalStore` needs. */
  readonly getSnapshot = (): State<Types> => (this.#snapshot ??= this.shown);

  /** Listens to one of the game's events. Returning `false` cancels one that can be cancelled. */
  on<Name extends EventName<Types>>(
    type: Name,
    listener: (detail: Details<Types>[Name] & { readonly game: string }) => unknown,
  ): () => void {
    this.#deliverSoon();
    return this.#events.on(type, listener as (detail: object) => unknown);
  }

  /** Makes a move. Returns `false`, with nothing changed, if it isn't allowed now. */
  play(move: Types['move']): boolean {
    this.sync();
    if (this.showing && this.admit(move) === 'refuse') return false;
    this.#keeper.catchUp();
    const { match } = this;
    const before = match.game;
    const admission = this.ready ? this.admit(move) : 'refuse';
    const commit = admission !== 'refuse' && match.prepare(move);
    if (!commit) {
      this.#handOver();
      return false;
    }

    // Whatever is still to be told of the game so far comes before this move.
    this.#tellMatch();
    if (admission === 'interrupt') this.timeline.skip();

    commit();
    const emitFirst = this.#events.reserve();
    this.#keeper.save();
    this.#matchEvents.add(match.events);
    this.show(this.#describe(move, before));
    this.#settle();
    emitFirst('game-move', this.amend('game-move', { move, state: this.state }));
    if (match.moves.length === MAX_MOVES) {
      this.#matchEvents.errors.report('limit', AT_LIMIT);
    }
    this.publish();
    return true;
  }

  /** Changes settings. A change to one that shapes the rules starts a new game. */
  configure(config: Config<Values>): void {
    this.settings.set(config);
    this.refresh();
  }

  /** Has the game looked at afresh and redrawn, as when some of its code has arrived. */
  refresh(): void {
    this.#syncedValues = undefined;
    this.#toldValues = undefined;
    this.#outdate();
    this.#handOver();
  }

  restart(): void {
    this.sync();
    this.#keeper.restart();
    this.publish();
  }

  save(): GameRecord<Types> {
    return copyJson(toRecord(this.match));
  }

  /** Takes up a record, or its JSON text. A bad one leaves the present game as it is. */
  load(record: unknown): boolean {
    this.sync();
    if (!this.ready) {
      const due = this.contentProblem
        ? 'the game’s content is corrected'
        : 'the first state-change';
      this.fail('record', `The record can’t be loaded until ${due}.`);
      return false;
    }
    try {
      this.#keeper.load(record);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.fail(error.cause === 'limit' ? 'limit' : 'record', error.message);
      return false;
    }
    this.publish();
    return true;
  }

  /**
   * Emits `game-error`, and warns in the console the first time that it has this message.
   * @param isLasting A lasting failure has its event only that first time too.
   */
  fail(code: ErrorCode, message: string, isLasting = false): void {
    this.#matchEvents.errors[isLasting ? 'reportOnce' : 'report'](code, message);
    this.#outdate();
    this.deliver();
  }

  /** Begins or resumes the match that the settings ask for, unless it is the one in play. */
  sync(): void {
    this.#syncedValues = this.values;
    const { values, ready } = this;
    this.#keeper.follow(values, ready ? this.#slotAddress(values.persist) : undefined, ready);
  }

  /** Takes up what another tab has stored, and returns whether there was any. It waits for a delay. */
  catchUp(): boolean {
    this.sync();
    const hasNews = !this.showing && this.#keeper.catchUp();
    this.#handOver();
    return hasNews;
  }

  /** Tells the store whether the player can see it. On their return, a finished daily game moves on. */
  setVisible(isVisible: boolean): void {
    if (!isVisible || !this.#matchEvents.hasBegun) return;
    this.catchUp();
    if (this.done && this.#keeper.isOutdated) this.#keeper.reopen();
    this.#handOver();
  }

  /** Emits the events that are waiting. Only an `EventHost` needs to call it. */
  deliver(): void {
    const { host } = this.#environment;
    const isEarly =
      host && (!host.isConnected() || (!this.#matchEvents.hasBegun && host.isLoading()));
    if (!isEarly) this.#tellMatch();
    this.#notify();
    if (!isEarly) this.#events.flush();
  }

  /** Override to refuse moves that the rules would take, or to let one pass during a delay. */
  protected admit(_move: Types['move']): Admission {
    return 'interrupt';
  }

  /** Plays a move's steps. Override to `emit` the game's own events, at once or in `then`. */
  protected show(played: Played<Types, Values>, then?: () => void): void {
    if (!this.showing) this.timeline.play(this.#definition.steps?.(played) ?? [], then);
  }

  /** The state as it is at this moment: the settled one, under the view of the step on show. */
  protected present(settled: State<Types>): State<Types> {
    return this.showing ? { ...settled, ...this.timeline.step?.view } : settled;
  }

  /** Override to add to the detail of `game-move` or `game-end`. */
  protected amend<Detail extends object>(_type: 'game-move' | 'game-end', detail: Detail): Detail {
    return detail;
  }

  /** Override to blank what changes by itself, such as a clock, which is no `state-change`. */
  protected withoutTicks(state: State<Types>): object {
    return state;
  }

  protected cue(cue: string): void {
    this.#events.pushTask(() => this.cues.call(cue));
  }

  /** Queues an event, which goes out at the end of the move or step, or with `publish`. */
  protected emit<Name extends EventName<Types>>(type: Name, detail: Details<Types>[Name]): void {
    this.#events.push(type, detail as object);
  }

  /** Emits a cancelable event at once, and returns whether the page let it pass. */
  protected request<Name extends EventName<Types>>(
    type: Name,
    detail: Details<Types>[Name],
  ): boolean {
    this.publish();
    return this.#events.request(type, detail as object);
  }

  /** Emits the queued events now, and `state-change` if the state has changed. */
  protected publish(): void {
    this.#tellMatch();
    this.#tellState();
    this.#notify();
    this.#events.flush();
  }

  /**
   * Records a move that is not the player's, such as a clock reading. It emits nothing, and is saved
   * with the next move or by `saveNotes`.
   */
  protected note(move: Types['move']): void {
    const { match } = this;
    // A run of notes needs only its last, so that saving often doesn't fill the record.
    const replacesLast = match.moves.at(-1)?.type === move.type;
    if (match.moves.length + 1 >= MAX_MOVES || !match.play(move)) return;
    if (replacesLast) match.moves.splice(-2, 1);
  }

  protected saveNotes(): void {
    this.#keeper.offer();
    this.#handOver();
  }

  /** The latest record in the game's slot, which can be read before the store is `ready`. */
  protected peekStored(): string | null {
    const address = this.#slotAddress(this.values.persist);
    return (address && this.#keeper.slotNamed(address.name)?.readLatest()) ?? null;
  }

  #slotAddress(persist: unknown): SlotAddress | undefined {
    if (!savingModule.module) return undefined;
    // Earlier releases shared a named slot with the iframe embed, so it is claimed as theirs are.
    if (typeof persist === 'string') return { name: persist, formerName: persist };
    return persist ? (this.#environment.defaultSlot?.() ?? { name: '' }) : undefined;
  }

  #describe(move: Types['move'], before: Types['game']): Played<Types, Values> {
    const { match, rules, values: options } = this;
    const result = match.events.some(({ type }) => type === 'game-end') ? match.result : undefined;
    const view = (game: Types['game']): Types['view'] => rules.view(game, match);
    return { move, before, after: match.game, result, options, view };
  }

  #replaced(origin: Origin): void {
    if (origin !== 'continued') {
      this.timeline.clear();
      this.#matchEvents.reset(this.match, origin === 'new');
    }
    this.#toldValues = undefined;
    this.#outdate();
    this.replacements.call(origin);
  }

  #advanced(wasSkipped: boolean): void {
    this.#settle();
    this.#tellState();
    if (wasSkipped) return;
    // Another tab's move has waited for this one to be shown.
    this.catchUp();
    this.#handOver();
  }

  /** Queues what the page has yet to hear of its settings and of the match now in play. */
  #tellMatch(): void {
    this.sync();
    const { values, problems } = this.settings;
    if (values === this.#toldValues) return;
    if (this.ready || this.contentProblem) this.#matchEvents.errors.reportNew(problems);
    if (!this.ready) return;
    this.#toldValues = values;
    this.#matchEvents.hasBegun = true;
    this.#keeper.offerNew();
    this.#settle();
    this.#tellState();
  }

  #settle(): void {
    if (!this.showing) this.#matchEvents.settle(this.match);
  }

  #tellState(): void {
    this.#matchEvents.tellState();
    this.#outdate();
  }

  /** Subscribers hear of it at the next `#notify`, so that none sees a move half made. */
  #outdate(): void {
    this.#snapshot = undefined;
    this.#isRedrawDue = true;
  }

  #notify(): void {
    if (!this.#isRedrawDue) return;
    this.#isRedrawDue = false;
    this.#subscribers.call();
  }

  /** A host is only asked to draw. It delivers the events itself, once they match the picture. */
  #handOver(): void {
    if (this.#environment.host) this.#notify();
    else this.deliver();
  }

  /** Lets whoever adds several listeners in a row hear the first events with all of them. */
  #deliverSoon(): void {
    if (!this.#environment.host) queueMicrotask(() => this.deliver());
  }
}

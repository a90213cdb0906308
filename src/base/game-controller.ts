import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ErrorReporter } from '../engine/error-reporter.js';
import { EventQueue } from '../store/event-queue.js';
import type { Details, ErrorCode } from '../engine/events.js';
import { MatchKeeper } from '../store/match-keeper.js';
import { hasScriptsToRun } from './page-load.js';
import { copyJson } from '../engine/json.js';
import { MAX_MOVES } from '../engine/limits.js';
import { roundsOption, type Match, type RoundEvent } from '../engine/match.js';
import { text, type OptionTable } from '../engine/options.js';
import { RecordError, toRecord, type GameRecord } from '../engine/record.js';
import type { GameTypes, Outcome, RoundResult, Rules, State } from '../engine/rules.js';
import { persistOption, type SaveSlot } from '../store/save-slot.js';
import { Settings } from '../engine/settings.js';
import { Timer } from './timer.js';

export type GameHost = ReactiveControllerHost & HTMLElement;

/** An element's `Settings`, or plain values under the attributes' property names. */
export type GameConfig = Settings | Readonly<Record<string, unknown>>;

/** The options that every controller reads, beside those of its rules. */
export const controllerOptions = { seed: text(), rounds: roundsOption, persist: persistOption };

/**
 * Holds one game for a Lit element: it makes moves, paces their results and emits the events.
 * Use it as it is, or extend it to give a game delays and events of its own.
 */
export class GameController<Types extends GameTypes> implements ReactiveController {
  readonly settings: Settings;

  readonly #keeper: MatchKeeper<Types>;
  readonly #events: EventQueue;
  readonly #errors: ErrorReporter;
  readonly #hold: Timer;
  /** Round events that wait for a move to be shown, or for the page to be able to listen. */
  #due: RoundEvent<Types>[] = [];
  #result: RoundResult<Types> | undefined;
  /** The state last told to the page, as JSON; none while the match in play is unannounced. */
  #told: string | undefined;
  #toldValues: object | undefined;
  #listeners: AbortController | undefined;
  #pagePath: string | undefined;

  /** @param ownOptions Options that a subclass reads but the rules don't, such as a delay. */
  constructor(
    protected readonly host: GameHost,
    readonly rules: Rules<Types>,
    config: GameConfig = {},
    ownOptions: OptionTable = {},
  ) {
    this.settings =
      config instanceof Settings
        ? config
        : new Settings({ ...controllerOptions, ...rules.options, ...ownOptions }, config);
    this.#events = new EventQueue(host, rules.name);
    this.#errors = new ErrorReporter(rules.name, (detail) => this.#queue('game-error', detail));
    this.#hold = new Timer(host);
    this.#keeper = new MatchKeeper(rules, {
      replaced: (isNew) => this.#replaced(isNew),
      storageFailed: (message) => this.#errors.reportOnce('storage', message),
    });
    host.addController(this);
  }

  /** What the player may see, as a fresh copy. */
  get state(): State<Types> {
    return copyJson(this.present(this.match.state));
  }

  /** The latest result that the player has been shown. */
  get result(): RoundResult<Types> | undefined {
    this.#follow();
    return this.#result;
  }

  /** The outcome of each round that has ended, in order. */
  get outcomes(): readonly Outcome[] {
    return this.match.outcomes;
  }

  /** The seed in play, with a daily one's date. */
  get seed(): string {
    return this.match.seed;
  }

  /** Whether the latest move is still being shown. */
  get showing(): boolean {
    return this.#hold.pending;
  }

  /** Whether the game is finished and its last move has been shown. */
  get done(): boolean {
    return this.match.finished && !this.showing;
  }

  /** Whether the game was cut short because its record is full. */
  get atLimit(): boolean {
    return this.done && this.match.moves.length >= MAX_MOVES;
  }

  /** Changes settings. A change to one that shapes the rules starts a new game. */
  configure(input: Readonly<Record<string, unknown>>): void {
    this.settings.set(input);
    this.host.requestUpdate();
  }

  /** Makes a move. Returns `false`, with nothing changed, if it isn't allowed now. */
  play(move: Types['move']): boolean {
    this.catchUp();
    const { match } = this;
    const before = match.game;
    const commit = this.ready && this.allows(move) && match.prepare(move);
    if (!commit) return false;

    // Whatever is still to be told of the game so far comes before this move.
    this.#announce();
    while (this.showing && this.interrupts(move)) this.#hold.finish();

    commit();
    const emitFirst = this.#events.reserve();
    this.#keeper.store();
    this.#due.push(...match.events);
    this.#emitDue(false);
    this.react(move, before);
    this.#emitDue();
    emitFirst('game-move', { move, state: this.state, ...this.remarks(move, before) });
    if (match.moves.length === MAX_MOVES) {
      this.#errors.report('limit', `The game is at its limit of ${MAX_MOVES} moves: restart it.`);
    }
    this.changed();
    return true;
  }

  restart(): void {
    // What is stored is about to be replaced, and may first need keeping aside.
    this.catchUp();
    this.#keeper.begin();
    this.#keeper.store();
    this.changed();
  }

  save(): GameRecord<Types> {
    return copyJson(toRecord(this.match));
  }

  /** Takes up a record, or its JSON text. A bad one leaves the present game as it is. */
  load(record: unknown): boolean {
    this.catchUp();
    try {
      this.#keeper.load(record);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.fail(error.cause === 'limit' ? 'limit' : 'record', error.message);
      return false;
    }
    this.#keeper.store();
    this.changed();
    return true;
  }

  /** Emits `game-error`, and warns in the console the first time that it has this message. */
  fail(code: ErrorCode, message: string): void {
    this.#errors.report(code, message);
    this.#flush();
  }

  hostConnected(): void {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const update = (): void => this.host.requestUpdate();
    document.addEventListener('DOMContentLoaded', update, { signal });
    window.addEventListener('storage', () => this.catchUp(), { signal });
    window.addEventListener('pagehide', () => this.leaving(), { signal });
    // Out of the page, it heard nothing from other tabs.
    if (this.#told) this.catchUp();
    update();
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
  }

  hostUpdated(): void {
    this.#flush();
  }

  protected get match(): Match<Types> {
    this.#follow();
    return this.#keeper.match;
  }

  /** The game's place in storage, with `persist`. */
  protected get slot(): SaveSlot | undefined {
    this.#follow();
    return this.#keeper.slot;
  }

  /** Override to hold the game back while its rules load; call `configure({})` once they have. */
  protected get ready(): boolean {
    return true;
  }

  /** Override to refuse moves that the rules would take, as during a delay. */
  protected allows(_move: Types['move']): boolean {
    return true;
  }

  /** Override to let a move pass during a delay without cutting it short. */
  protected interrupts(_move: Types['move']): boolean {
    return true;
  }

  /** Override to follow an accepted move with events (`emit`) or a delay (`hold`). */
  protected react(_move: Types['move'], _before: Types['game']): void {}

  /** Override to add fields to a move's `game-move`. */
  protected remarks(_move: Types['move'], _before: Types['game']): object {
    return {};
  }

  /** Override to give, during a delay, something other than the settled state. */
  protected present(settled: State<Types>): State<Types> {
    return settled;
  }

  /** Override to blank what changes by itself, such as a clock, which is no `state-change`. */
  protected withoutTicks(state: State<Types>): object {
    return state;
  }

  /** Override to bring a result up to date at the moment that it is shown. */
  protected presentResult(result: RoundResult<Types>): RoundResult<Types> {
    return result;
  }

  /** Override to drop what belonged to the last game, once another is begun, resumed or loaded. */
  protected replaced(_isNew: boolean): void {}

  /** Override to `note` something before the page goes away. */
  protected leaving(): void {}

  /** Keeps `game-end` back while a move is shown. `then` may `emit`, or hold again for a next step. */
  protected hold(milliseconds: number, then?: () => void): void {
    this.#hold.start(milliseconds, () => {
      then?.();
      this.#emitDue();
      this.#tellState();
    });
  }

  /** Queues an event. It goes out at the end of the move, or else with the host's next update. */
  protected emit<Name extends keyof Details<Types> & string>(
    type: Name,
    detail: Details<Types>[Name],
  ): void {
    this.#queue(type, detail);
  }

  /** Dispatches a cancelable event at once, and returns whether the page let it pass. */
  protected request<Name extends keyof Details<Types> & string>(
    type: Name,
    detail: Details<Types>[Name],
  ): boolean {
    this.changed();
    return this.host.dispatchEvent(this.#events.create(type, detail, true));
  }

  /** Dispatches the queued events now, and `state-change` if the state has changed. */
  protected changed(): void {
    this.#announce();
    this.#tellState();
    this.#events.flush();
  }

  /** Records a move that is not the player's, such as a clock reading. It emits nothing. */
  protected note(move: Types['move']): void {
    if (this.catchUp()) return;
    const { match } = this;
    // A run of notes needs only its last, so that saving often doesn't fill the record.
    const replacesLast = match.moves.at(-1)?.type === move.type;
    if (match.moves.length + 1 >= MAX_MOVES || !match.play(move)) return;
    if (replacesLast) match.moves.splice(-2, 1);
    this.#keeper.offer();
  }

  /** Takes up what another tab has stored, and returns whether there was any. Moves do this first. */
  protected catchUp(): boolean {
    this.#follow();
    return this.#keeper.catchUp();
  }

  #follow(): void {
    const { values } = this.settings;
    const { ready } = this;
    this.#keeper.follow(values, ready ? this.#slotName(values.persist) : undefined, ready);
  }

  #slotName(persist: unknown): string | undefined {
    if (!persist) return undefined;
    // The path is read once, so that a single-page app's navigation doesn't swap games.
    this.#pagePath ??= location.pathname;
    const name = persist === true ? `${this.#pagePath}#${this.host.id}` : (persist as string);
    return `${this.rules.name}:${name}`;
  }

  #replaced(isNew: boolean): void {
    const { match } = this.#keeper;
    this.#hold.cancel();
    this.#due = isNew ? [...match.events] : [];
    this.#result = isNew ? undefined : match.result;
    this.#told = undefined;
    this.replaced(isNew);
    this.host.requestUpdate();
  }

  #queue(type: string, detail: unknown): void {
    this.#events.push(type, detail);
    this.host.requestUpdate();
  }

  #flush(): void {
    if (!this.host.isConnected || (!this.#told && hasScriptsToRun())) return;
    this.#announce();
    this.#events.flush();
  }

  /** Queues what the page has yet to hear of its settings and of the match now in play. */
  #announce(): void {
    this.#follow();
    const { values, problems } = this.settings;
    if (!this.ready || (this.#told !== undefined && values === this.#toldValues)) return;
    this.#toldValues = values;
    this.#errors.reportNew(problems);
    this.#keeper.offer();
    this.#told ??= '';
    this.#emitDue();
    this.#tellState();
  }

  #tellState(): void {
    this.host.requestUpdate();
    if (this.#told === undefined) return;
    const { state } = this;
    const json = JSON.stringify(this.withoutTicks(state));
    if (json !== this.#told) this.#events.push('state-change', { state });
    this.#told = json;
  }

  #emitDue(mayEnd = !this.showing): void {
    for (let event; (event = this.#due[0]) && (mayEnd || event.type === 'game-start');) {
      this.#due.shift();
      if (event.type === 'game-start') this.#events.push(event.type, event.detail);
      else this.#events.push(event.type, (this.#result = this.presentResult(event.detail)));
    }
  }
}

// The first release's way to extend a controller, which other people's subclasses rely on. Nothing
// in this package overrides these hooks: a game extends `GameStore`, and each hook asks that.
import type { Details, ErrorCode, EventName } from '../../engine/events.js';
import type { Match } from '../../engine/match.js';
import type { GameTypes, RoundResult, State } from '../../engine/rules.js';
import type { Admission, Played } from '../../store/definition.js';
import type { GameStore } from '../../store/game-store.js';
import type { SaveSlot } from '../../store/saving/save-slot.js';
import type { GameHost } from '../game-host.js';
import { divert, undiverted } from './divert.js';

/** A store with its protected members in reach. */
type OpenStore<Types extends GameTypes> = Pick<GameStore<Types>, keyof GameStore<Types>> & {
  admit(move: Types['move']): Admission;
  show(played: Played<Types>): void;
  present(settled: State<Types>): State<Types>;
  amend(type: 'game-move' | 'game-end', detail: object): object;
  withoutTicks(state: State<Types>): object;
  emit(type: string, detail: unknown): void;
  request(type: string, detail: unknown): boolean;
  publish(): void;
  note(move: Types['move']): void;
  saveNotes(): void;
};

/** Passes a store's decisions through its controller's hooks, which by default hand them back. */
export abstract class ControllerHooks<Types extends GameTypes> {
  readonly #store: OpenStore<Types>;
  readonly #own: OpenStore<Types>;
  #offered!: Types['move'];
  #played!: Played<Types>;

  constructor(
    protected readonly host: GameHost,
    store: GameStore<Types>,
  ) {
    this.#store = store as unknown as OpenStore<Types>;
    this.#own = undiverted(this.#store);
    const state = (): State<Types> => this.state;
    const ready = (): boolean => this.ready;
    divert(this.#store, {
      get state() {
        return state();
      },
      get ready() {
        return ready();
      },
      play: (move) => this.play(move),
      fail: (code, message) => this.fail(code, message),
      admit: (move) => {
        this.#offered = move;
        if (!this.allows(move)) return 'refuse';
        return store.showing && !this.interrupts(move) ? 'alongside' : 'interrupt';
      },
      show: (played) => {
        this.#played = played;
        this.react(played.move, played.before);
      },
      present: (settled) => this.present(settled),
      withoutTicks: (shown) => this.withoutTicks(shown),
      amend: (type, detail) =>
        type === 'game-end'
          ? this.presentResult(detail as RoundResult<Types>)
          : { ...detail, ...this.remarks(this.#played.move, this.#played.before) },
    });
    store.replacements.add((origin) => {
      // That one goes on showing its move, which a subclass that dropped its notes couldn't draw.
      if (origin !== 'continued' || !store.showing) this.replaced(origin === 'new');
    });
  }

  abstract get state(): State<Types>;
  abstract play(move: Types['move']): boolean;
  abstract fail(code: ErrorCode, message: string): void;

  protected get match(): Match<Types> {
    this.#store.sync();
    return this.#store.match;
  }

  /** The game's place in storage, with `persist`. */
  protected get slot(): SaveSlot | undefined {
    this.#store.sync();
    return this.#store.slot;
  }

  /** Override to hold the game back while its rules load; call `configure({})` once they have. */
  protected get ready(): boolean {
    return this.#own.ready;
  }

  /** Override to refuse moves that the rules would take, as during a delay. */
  protected allows(move: Types['move']): boolean {
    return this.#own.admit(move) !== 'refuse';
  }

  /** Override to let a move pass during a delay without cutting it short. */
  protected interrupts(move?: Types['move']): boolean {
    return this.#own.admit(move ?? this.#offered) !== 'alongside';
  }

  /** Override to follow an accepted move with events (`emit`) or a delay (`hold`). */
  protected react(move: Types['move'], _before?: Types['game']): void {
    this.#own.show({ ...this.#played, move });
  }

  /** Override to add fields to a move's `game-move`. */
  protected remarks(_move?: Types['move'], _before?: Types['game']): object {
    return this.#own.amend('game-move', {});
  }

  /** Override to give, during a delay, something other than the settled state. */
  protected present(settled: State<Types>): State<Types> {
    return this.#own.present(settled);
  }

  /** Override to blank what changes by itself, such as a clock, which is no `state-change`. */
  protected withoutTicks(state: State<Types>): object {
    return this.#own.withoutTicks(state);
  }

  /** Override to bring a result up to date at the moment that it is shown. */
  protected presentResult(result: RoundResult<Types>): RoundResult<Types> {
    return this.#own.amend('game-end', result) as RoundResult<Types>;
  }

  /** Override to drop what belonged to the last game, once another is begun, resumed or loaded. */
  protected replaced(_isNew?: boolean): void {}

  /** Override to `note` something before the page goes away. */
  protected leaving(): void {}

  /** Keeps `game-end` back while a move is shown. `then` may `emit`, or hold again for a next step. */
  protected hold(milliseconds: number, then?: () => void): void {
    const { timeline } = this.#store;
    // Whatever is on show stays on show.
    timeline.play([{ ...(timeline.running && timeline.step), cue: '', milliseconds }], then);
  }

  /** Queues an event. It goes out at the end of the move, or else with the host's next update. */
  protected emit<Name extends EventName<Types>>(type: Name, detail: Details<Types>[Name]): void {
    this.#store.emit(type, detail);
    this.host.requestUpdate();
  }

  /** Dispatches a cancelable event at once, and returns whether the page let it pass. */
  protected request<Name extends EventName<Types>>(
    type: Name,
    detail: Details<Types>[Name],
  ): boolean {
    return this.#store.request(type, detail);
  }

  /** Dispatches the queued events now, and `state-change` if the state has changed. */
  protected changed(): void {
    this.#store.publish();
  }

  /** Records a move that is not the player's, such as a clock reading. It emits nothing. */
  protected note(move: Types['move']): void {
    if (this.catchUp()) return;
    this.#store.note(move);
    this.#store.saveNotes();
  }

  /** Takes up what another tab has stored, and returns whether there was any. */
  protected catchUp(): boolean {
    return this.#store.catchUp();
  }
}

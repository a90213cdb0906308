import { isObject } from '../../engine/json.js';
import { refuse, type Option } from '../../engine/options.js';
import type { Clock } from '../../store/clock.js';
import type { Listeners } from '../../store/listeners.js';
import type { Origin } from '../../store/match-keeper.js';
import type { SaveSlot } from '../../store/saving/save-slot.js';
import { randomId } from '../../store/seed.js';
import { readRefusal, type Refusal } from '../rules/answer.js';
import type { Player } from '../rules/entry.js';

export interface SpinRequest {
  /** The same for every try at one spin, so that a server can repeat its answer. */
  readonly spinId: string;
  readonly player: Player | null;
  /** In a daily game, the player's date that the spin is for, as YYYY-MM-DD. */
  readonly day?: string;
  /** Aborted once the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

export type Resolver<Answer> = (
  request: SpinRequest,
) => Answer | Refusal | PromiseLike<Answer | Refusal>;

export const resolverOption = <Answer>(): Option<Resolver<Answer> | null> => ({
  kind: 'function',
  fallback: null,
  attribute: false,
  parse: (input) =>
    typeof input === 'function' ? (input as Resolver<Answer>) : refuse('use a function'),
  conflict: ({ remote }) => (remote ? undefined : 'turn remote on'),
});

interface Game {
  readonly clock: Clock;
  readonly day?: string;
  readonly match: { readonly round: number };
  readonly slot: SaveSlot | undefined;
  readonly replacements: Listeners<Origin>;
}

interface Listener<Answer> {
  /** Gives what belongs in the record of a reply, as JSON, or calls `refuse`. */
  read(reply: unknown): Answer;
  /** Makes the move, and returns whether the rules took it. */
  play(answer: Answer): boolean;
  failed(cause: string): void;
  /** The server has refused the spin, in the words of `refusal`. */
  refused(): void;
}

export const PATIENCE_SECONDS = 15;
const NOTE = 'spin';

/** Asks the page's server for one spin at a time, and tells how that went exactly once. */
export class RemoteSpin<Answer> {
  /** The one answer that may be played: that which has just come. */
  answer: Answer | undefined;
  /** Whether the latest try came to nothing. */
  failed = false;
  /** The words in which the server refused the latest try. */
  refusal: string | undefined;

  #spinId: string | undefined;
  #call: { request: AbortController; round: number; stopWaiting(): void } | undefined;

  constructor(
    private readonly game: Game,
    private readonly listener: Listener<Answer>,
  ) {
    game.replacements.add((origin) => {
      if (origin === 'continued' && game.match.round === this.#call?.round) return;
      this.abandon();
      this.failed = false;
      this.refusal = undefined;
      // Another tab may have played the spin that this one had an id for.
      if (origin !== 'new' && game.slot) this.#spinId = undefined;
    });
  }

  get pending(): boolean {
    return this.#call !== undefined;
  }

  /** `began` runs once the spin counts as pending, and before the server hears of it. */
  ask(resolve: Resolver<Answer>, player: Player | null, began: () => void): void {
    const { clock, day, match, slot } = this.game;
    const spinId = (this.#spinId = slot?.readNote(NOTE) ?? this.#spinId ?? randomId());
    slot?.writeNote(NOTE, spinId);

    const request = new AbortController();
    const { signal } = request;
    const fail = (cause: string): void => {
      if (signal.aborted) return;
      this.abandon();
      this.failed = true;
      this.listener.failed(cause);
    };
    const stopWaiting = clock.after(PATIENCE_SECONDS * 1000, () =>
      fail(`gave no answer in ${PATIENCE_SECONDS} seconds`),
    );
    this.#call = { request, round: match.round, stopWaiting };
    this.failed = false;
    this.refusal = undefined;
    began();

    new Promise((reply) => reply(resolve({ spinId, player, ...(day && { day }), signal }))).then(
      (reply) => signal.aborted || this.#take(reply, fail),
      (error) => fail(`failed: ${describe(error)}`),
    );
  }

  /** Ends the call. Call it once the answer is in the record. */
  close(): void {
    this.#call?.stopWaiting();
    this.#call = this.answer = undefined;
    this.forgetSpin();
  }

  /** Stops waiting, and will take no answer. */
  abandon(): void {
    const call = this.#call;
    this.#call = this.answer = undefined;
    call?.stopWaiting();
    call?.request.abort();
  }

  /** Makes the next spin a new one to the server, whatever became of the last. */
  forgetSpin(): void {
    this.#spinId = undefined;
    this.game.slot?.writeNote(NOTE, null);
  }

  #take(reply: unknown, fail: (cause: string) => void): void {
    try {
      this.refusal = readRefusal(reply);
      if (!this.refusal) this.answer = this.listener.read(reply);
    } catch (error) {
      return fail(`gave a bad answer: ${describe(error)}`);
    }
    if (this.refusal) {
      // A server that repeats its answers would refuse the same id to the next player too.
      this.close();
      this.listener.refused();
    } else if (!this.listener.play(this.answer as Answer)) {
      fail('answered after the game had finished');
    }
  }
}

function describe(error: unknown): string {
  const cause = isObject(error) ? error.message : error;
  return typeof cause === 'string' ? cause : 'no cause given';
}

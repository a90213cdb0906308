import type { ReactiveControllerHost } from 'lit';
import { copyJson, isObject } from '../../../engine/json.js';
import { Timer } from '../../../base/timer.js';
import { faultInAnswer, type SpinAnswer } from '../rules/answer.js';
import type { Reel } from '../rules/reel.js';

export interface SlotsPlayer {
  readonly name: string;
  /** Digits only. `null` if it wasn't asked for, or was given on an earlier visit. */
  readonly phone: string | null;
}

export interface SpinRequest {
  /** The same for every try at one spin, so that a server can repeat its answer. */
  readonly spinId: string;
  readonly player: SlotsPlayer | null;
  /** Aborted once the answer is no longer wanted. */
  readonly signal: AbortSignal;
}

export type SpinResolver = (request: SpinRequest) => SpinAnswer | PromiseLike<SpinAnswer>;

interface Listener {
  answered(answer: SpinAnswer): void;
  failed(cause: string): void;
}

const PATIENCE_SECONDS = 15;
const ANSWER_FIELDS = ['grid', 'win', 'symbol', 'message', 'data'];

/** Asks the page's resolver for one spin at a time, and tells how that went exactly once. */
export class RemoteSpin {
  readonly #patience: Timer;
  #request: AbortController | undefined;

  constructor(
    host: ReactiveControllerHost,
    private readonly listener: Listener,
  ) {
    this.#patience = new Timer(host);
  }

  ask(resolve: SpinResolver, question: Omit<SpinRequest, 'signal'>, reel: Reel): void {
    const request = (this.#request = new AbortController());
    const { signal } = request;
    const fail = (cause: string): void => {
      if (signal.aborted) return;
      this.cancel();
      this.listener.failed(cause);
    };
    const take = (answer: unknown): void => {
      const fault = faultInAnswer(answer, reel);
      if (fault || signal.aborted) return fail(`gave a bad answer: ${fault}`);
      this.#request = undefined;
      this.#patience.cancel();
      this.listener.answered(answer as SpinAnswer);
    };

    this.#patience.start(PATIENCE_SECONDS * 1000, () =>
      fail(`gave no answer in ${PATIENCE_SECONDS} seconds`),
    );
    new Promise((answer) => answer(resolve({ ...question, signal })))
      .then(toJson)
      .then(take, (error) => fail(`failed: ${describe(error)}`));
  }

  cancel(): void {
    this.#patience.cancel();
    this.#request?.abort();
  }
}

/** Keeps what belongs in the record. Servers often write `null` for a field that they don't use. */
function toJson(answer: unknown): unknown {
  if (!isObject(answer)) return null;
  return copyJson(
    Object.fromEntries(ANSWER_FIELDS.map((name) => [name, answer[name] ?? undefined])),
  );
}

function describe(error: unknown): string {
  const cause = isObject(error) ? error.message : error;
  return typeof cause === 'string' ? cause : 'no cause given';
}

import type { GameEvent } from '../../engine/events.js';
import { GameController, type GameConfig, type GameHost } from '../../base/game-controller.js';
import type { Face } from '../../kit/rules/faces.js';
import { wholeNumber } from '../../engine/options.js';
import type { GameRecord } from '../../engine/record.js';
import type { State } from '../../engine/rules.js';
import { Stopwatch } from './controller/stopwatch.js';
import { memoryRules, type MemoryPair, type MemoryTypes } from './rules.js';

export type MemoryState = State<MemoryTypes>;

type Move = MemoryTypes['move'];

export const pacingOptions = { flipDelay: wholeNumber(0, 60_000, 1000) };

/** The memory game, for any Lit element. It runs the clock, and leaves a wrong pair up a while. */
export class MemoryController extends GameController<MemoryTypes> {
  readonly #stopwatch: Stopwatch;
  #board: object = {};

  constructor(host: GameHost, config?: GameConfig) {
    super(host, memoryRules, config, pacingOptions);
    this.#stopwatch = new Stopwatch(host);
  }

  /** A key that changes whenever the table is cleared, dealt or taken from a record. */
  get board(): object {
    return this.match && this.#board;
  }

  /** The two faces of each pair in the deck. */
  get deck(): Face[][] {
    return this.match.game.deck.map((pair) => pair.map(({ face }) => face));
  }

  /** The cards of the latest try, for as long as they are up. */
  get turned(): readonly number[] {
    return this.match.game.turned.filter((index) => this.faceAt(index));
  }

  /** The clock's reading in milliseconds while it runs; otherwise `undefined`. */
  get elapsed(): number | undefined {
    const { game, finished } = this.match;
    return game.phase === 'playing' && !finished ? this.#stopwatch.milliseconds : undefined;
  }

  get seconds(): number {
    const { elapsed } = this;
    return elapsed === undefined ? this.match.game.seconds : Math.floor(elapsed / 1000);
  }

  /** The moves and seconds of all the boards together. */
  get total(): { moves: number; seconds: number } {
    const { moves, earlier } = this.match.game;
    return { moves: earlier.moves + moves, seconds: earlier.seconds + this.seconds };
  }

  /** What a card shows, if it is up. */
  faceAt(index: number): Face | undefined {
    const { cards, matched, turned } = this.match.game;
    const isHeld = turned.includes(index) && (turned.length === 1 || this.showing);
    return matched[index] || isHeld ? cards[index]?.face : undefined;
  }

  deal(cards = this.match.options.cards): boolean {
    return cards !== null && this.play({ type: 'deal', cards });
  }

  flip(index: number): boolean {
    const move = { type: 'flip', index } as const;
    this.catchUp();
    if (this.allows(move) && this.match.prepare(move)) this.#noteClock();
    return this.play(move);
  }

  again(): boolean {
    return this.play({ type: 'again' });
  }

  override save(): GameRecord<MemoryTypes> {
    this.#noteClock();
    return super.save();
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#noteClock();
  }

  protected override leaving(): void {
    this.#noteClock();
  }

  protected override allows({ type }: Move): boolean {
    return type !== 'clock' && !this.showing;
  }

  protected override react({ type }: Move): void {
    const { turned, matched } = this.match.game;
    if (type !== 'flip') return this.replaced();
    if (turned.length === 1) return;
    const isMatch = turned.every((index) => matched[index]);
    this.emit(isMatch ? 'pair-match' : 'pair-miss', { indexes: turned });
    if (!isMatch) this.hold(this.settings.values.flipDelay as number);
  }

  protected override present(settled: MemoryState): MemoryState {
    const { cards, turned } = this.match.game;
    const shown = [...settled.cards];
    for (const index of this.showing ? turned : []) {
      shown[index] = { status: 'up', face: cards[index]?.id ?? null };
    }
    return { ...settled, seconds: this.seconds, cards: shown };
  }

  protected override withoutTicks(state: MemoryState): object {
    return { ...state, seconds: 0 };
  }

  protected override replaced(): void {
    this.#board = {};
    this.#stopwatch.milliseconds = this.match.game.seconds * 1000;
  }

  #noteClock(): void {
    const { seconds } = this;
    if (seconds > this.match.game.seconds) this.note({ type: 'clock', seconds });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'pair-match': GameEvent<MemoryPair>;
    'pair-miss': GameEvent<MemoryPair>;
  }
}

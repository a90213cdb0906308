import type { Config } from '../../engine/options.js';
import type { GameRecord, State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Face } from '../../content/rules/faces.js';
import type { Admission, Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import { memoryOptions, type MemoryValues } from './options.js';
import { canFlip, memoryRules, type MemoryTypes } from './rules.js';
import { reportOf } from './rules/table.js';
import type { Report } from '../../study/rules/report.js';
import { memorySteps, USUAL_FLIP_DELAY } from './steps.js';
import { Stopwatch } from '../../study/store/stopwatch.js';

export type { MemoryValues };
export type MemoryState = State<MemoryTypes>;

/** The memory game in play, with its clock. */
export class MemoryStore extends GameStore<MemoryTypes, MemoryValues> {
  readonly #stopwatch = new Stopwatch(this.clock);
  /** The board on the table; none until there is a match. */
  #board: { readonly round: number } | undefined;

  constructor(config?: Config<MemoryValues> | Settings, environment?: Environment) {
    super({ rules: memoryRules, options: memoryOptions, steps: memorySteps }, config, environment);
    this.replacements.add((origin) => {
      const isSameBoard = origin === 'continued' && this.#board?.round === this.match.round;
      this.#setBoard(isSameBoard ? this.#stopwatch.milliseconds : 0);
    });
  }

  /** A key that changes whenever the table is cleared, dealt or taken from a record. */
  get board(): object | undefined {
    return this.#board;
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
    const isWaiting = game.moves === 0 && this.values.clockStart === 'flip';
    return game.phase === 'playing' && !finished && !isWaiting
      ? this.#stopwatch.milliseconds
      : undefined;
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

  /** How each pair of the deck went on the first board that had it. */
  get report(): Report {
    return { ...reportOf(this.match.game), seconds: this.total.seconds };
  }

  /** What a card shows, if it is up. */
  faceAt(index: number): Face | undefined {
    const { cards, matched, turned } = this.match.game;
    const isHeld = turned.includes(index) && (turned.length === 1 || this.showing);
    return matched[index] || isHeld ? cards[index]?.face : undefined;
  }

  /** Deals a board, at the start or once a round is over. Without a count, it takes `cards`. */
  deal(cards = this.values.cards): boolean {
    return cards !== null && this.play({ type: 'deal', cards });
  }

  /** Turns over the card at this index. */
  flip(index: number): boolean {
    const move = { type: 'flip', index } as const;
    this.catchUp();
    if (canFlip(this.match.game, index) && this.admit(move) !== 'refuse') this.#noteClock();
    return this.play(move);
  }

  /** Once a round is over, goes back to the question, or with `cards` deals again. */
  again(): boolean {
    return this.play({ type: 'again' });
  }

  /** Turns back a wrong pair that is staying up to be read. Returns whether there was one. */
  endReading(): boolean {
    if (!this.#isReading) return false;
    this.timeline.skip();
    this.publish();
    return true;
  }

  override save(): GameRecord<MemoryTypes> {
    this.#saveClock();
    return super.save();
  }

  override setVisible(isVisible: boolean): void {
    if (isVisible) this.#stopwatch.resume();
    else this.#stopwatch.pause();
    if (!isVisible && this.#board) this.#saveClock();
    super.setVisible(isVisible);
  }

  protected override admit({ type }: MemoryTypes['move']): Admission {
    return type === 'clock' || (this.showing && !this.#isReading) ? 'refuse' : 'interrupt';
  }

  protected override show(played: Played<MemoryTypes, MemoryValues>): void {
    const { move, after } = played;
    if (move.type !== 'flip') this.#setBoard(0);
    else if (after.moves === 1 && this.values.clockStart === 'flip') {
      this.#stopwatch.milliseconds = after.seconds * 1000;
    } else if (after.turned.length === 2) {
      const indexes = after.turned;
      const faces = indexes.map((index) => after.cards[index]?.id as string);
      this.emit(after.matched[move.index] ? 'pair-match' : 'pair-miss', { indexes, faces });
    }
    super.show(played);
  }

  protected override present(settled: MemoryState): MemoryState {
    return { ...super.present(settled), seconds: this.seconds };
  }

  protected override withoutTicks(state: MemoryState): object {
    return { ...state, seconds: 0 };
  }

  get #isReading(): boolean {
    const { milliseconds = 0 } = this.timeline.step ?? {};
    return this.showing && this.values.flipDelay === null && milliseconds > USUAL_FLIP_DELAY;
  }

  /** @param counted Milliseconds counted here, which the record may not have yet. */
  #setBoard(counted: number): void {
    const { round, game } = this.match;
    this.#board = { round };
    this.#stopwatch.milliseconds = Math.max(counted, game.seconds * 1000);
  }

  #noteClock(): boolean {
    const { seconds } = this;
    const hasTicked = seconds > this.match.game.seconds;
    if (hasTicked) this.note({ type: 'clock', seconds });
    return hasTicked;
  }

  #saveClock(): void {
    if (!this.catchUp() && this.#noteClock()) this.saveNotes();
  }
}

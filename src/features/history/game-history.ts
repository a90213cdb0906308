import { Random } from '../../engine/random.js';
import type { GameTypes } from '../../engine/rules.js';
import type { GameStore } from '../../store/game-store.js';
import type { SaveSlot } from '../../store/saving/save-slot.js';
import { addDays } from './days.js';
import {
  bestOf,
  EMPTY_LOG,
  isGrade,
  parseLog,
  statsOn,
  withGame,
  withGrade,
  type Log,
  type Stats,
} from './log.js';

const TOPIC = 'history';

/** One day of the past week, with the best grade of its games. */
export interface PastDay {
  readonly day: string;
  readonly wasPlayed: boolean;
  readonly grade: number | null;
}

/** A log, with the slot's text that it was read from or failed to replace. */
interface StoredLog {
  readonly slot: string;
  readonly text: string | null;
  readonly log: Log;
  /** Damaged text that there was no room to back up must not be written over. */
  readonly isWritable: boolean;
}

const idOf = (seed: string): string => Random.fromSeed(seed).below(0x1_0000_0000).toString(36);

/** Logs the games that a store with `persist` finishes, beside its saved game. */
export class GameHistory<Types extends GameTypes = GameTypes> {
  #stored: StoredLog | undefined;

  constructor(
    private readonly store: GameStore<Types>,
    private readonly isOn = (): boolean => true,
  ) {
    // The last move counts as it is made: the player may leave while it is being shown.
    // A move of practice, which ends no round, is no new game.
    const endsRound = (): boolean => store.match.events.some(({ type }) => type === 'game-end');
    store.on('game-move', () => this.#record(endsRound()));
    store.on('game-end', () => this.record());
  }

  get stats(): Stats {
    return statsOn(this.store.clock.today(), this.#log);
  }

  /** The seven days up to today. */
  get week(): PastDay[] {
    const { games } = this.#log;
    return [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
      const day = addDays(this.store.clock.today(), offset);
      const grades = games.filter((game) => game.day === day).map(({ grade }) => grade);
      return { day, wasPlayed: grades.length > 0, grade: bestOf(grades) };
    });
  }

  /** Logs the game in play, if it was finished while nothing was listening. */
  record(): void {
    this.#record(false);
  }

  get #log(): Log {
    const { slot } = this.store;
    return slot ? this.#read(slot).log : EMPTY_LOG;
  }

  /** @param wasJustPlayed Whether it was finished here and now, and not resumed or loaded. */
  #record(wasJustPlayed: boolean): void {
    const { match, slot, done, result, day = this.store.clock.today() } = this.store;
    if (!match.finished || !slot || !this.isOn()) return;
    const { log } = this.#read(slot);
    const id = idOf(match.seed);
    const given = (done ? result : match.result)?.grade;
    const grade = isGrade(given) ? given : null;
    // A fixed seed can be played again on another day, and then counts again.
    const known = log.games
      .filter((game) => game.id === id && (game.day === day || !wasJustPlayed))
      .at(-1);
    if (!known) this.#write(slot, withGame(log, { day, id, grade }));
    else if (known.grade === null && grade !== null)
      this.#write(slot, withGrade(log, known, grade));
  }

  #read(slot: SaveSlot): StoredLog {
    const text = slot.readNote(TOPIC);
    if (this.#stored?.slot === slot.name && this.#stored.text === text) return this.#stored;
    const log = text === null ? EMPTY_LOG : parseLog(text);
    const isWritable = !!log || slot.backUp(text as string, "The history can't be read.", TOPIC);
    return (this.#stored = { slot: slot.name, text, log: log ?? EMPTY_LOG, isWritable });
  }

  /** Where it can't be stored, the log lasts as long as the page. */
  #write(slot: SaveSlot, log: Log): void {
    const stored = this.#read(slot);
    const text = JSON.stringify(log);
    const isWritten = stored.isWritable && slot.writeNote(TOPIC, text);
    this.#stored = { ...stored, log, text: isWritten ? text : stored.text };
  }
}

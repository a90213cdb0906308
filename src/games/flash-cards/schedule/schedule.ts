import { faceName } from '../../../content/rules/faces.js';
import type { Clock } from '../../../store/clock.js';
import type { SaveSlot } from '../../../store/saving/save-slot.js';
import type { List, StudyItem } from '../../../study/rules/list.js';
import { review } from './fsrs.js';
import { formatCards, parseCards, type StoredCards } from './stored-cards.js';

const TOPIC = 'schedule';
const DAY_MS = 86_400_000;

/** The first day on which any cards are due, and how many. */
export interface Due {
  /** As YYYY-MM-DD. Cards that are new or overdue are due today. */
  readonly day: string;
  readonly inDays: number;
  readonly count: number;
}

/** A picture with no name has only its place in the list for an id, which an edit would change. */
const keyOf = ({ id, answer }: StudyItem): string =>
  /^#\d+$/.test(id) ? `#${faceName(answer)}` : id;

/** When each card is due. It is kept beside the saved game, and outlasts any one game or list. */
export class Schedule {
  #text: string | null = null;
  #cards: StoredCards = new Map();
  /** Damaged text that there was no room to keep aside must not be written over. */
  #isWritable = true;
  #isKept = true;

  constructor(
    readonly slot: SaveSlot,
    private readonly clock: Clock,
  ) {}

  /** Those due today: the most overdue first, and then the new ones, in the order given. */
  dueAmong(items: List): StudyItem[] {
    const [cards, today] = [this.#read(), this.#today];
    const dayOf = (item: StudyItem): number => cards.get(keyOf(item))?.due ?? Infinity;
    const reviews = items.filter((item) => dayOf(item) <= today);
    const unseen = items.filter((item) => !cards.has(keyOf(item)));
    return [...reviews.sort((one, other) => dayOf(one) - dayOf(other)), ...unseen];
  }

  /** `null` where reviews can't be stored, as nothing can then be promised. */
  nextDue(items: List): Due | null {
    const [cards, today] = [this.#read(), this.#today];
    if (!this.#isKept) return null;
    const days = items.map((item) => Math.max(today, cards.get(keyOf(item))?.due ?? today));
    const first = Math.min(...days);
    return {
      day: new Date(first * DAY_MS).toISOString().slice(0, 10),
      inDays: first - today,
      count: days.filter((day) => day === first).length,
    };
  }

  /** Whether some of these have been reviewed, but none today. */
  isNewDay(items: List): boolean {
    const cards = this.#read();
    const days = items.flatMap((item) => cards.get(keyOf(item))?.seen ?? []);
    return days.length > 0 && Math.max(...days) < this.#today;
  }

  /** A card that is missed is due tomorrow. Knowing one twice in a day proves nothing more. */
  record(item: StudyItem, wasKnown: boolean): void {
    const [cards, id, today] = [new Map(this.#read()), keyOf(item), this.#today];
    const last = cards.get(id) ?? null;
    if (last?.seen === today && wasKnown) return;
    // The device's date may have been put back.
    const { days, ...memory } = review(last, Math.max(0, today - (last?.seen ?? today)), wasKnown);
    cards.delete(id);
    this.#write(cards.set(id, { id, seen: today, due: today + (wasKnown ? days : 1), ...memory }));
  }

  /** Makes these cards new again. */
  forget(items: List): void {
    const cards = new Map(this.#read());
    for (const item of items) cards.delete(keyOf(item));
    this.#write(cards);
  }

  get #today(): number {
    return Date.parse(this.clock.today()) / DAY_MS;
  }

  /** Afresh each time, since another tab may have written. */
  #read(): StoredCards {
    const text = this.slot.readNote(TOPIC);
    if (text === this.#text) return this.#cards;
    const cards = text === null ? new Map() : parseCards(text);
    this.#text = text;
    this.#cards = cards ?? new Map();
    this.#isWritable =
      !!cards || this.slot.backUp(text as string, "The schedule can't be read.", TOPIC);
    return this.#cards;
  }

  #write(cards: StoredCards): void {
    const text = formatCards(cards);
    this.#isKept = this.#isWritable && this.slot.writeNote(TOPIC, text);
    if (this.#isKept) [this.#text, this.#cards] = [text, cards];
  }
}

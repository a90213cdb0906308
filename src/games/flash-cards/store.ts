import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { Loader } from '../../loading/loader.js';
import type { Played } from '../../store/definition.js';
import type { Environment } from '../../store/environment.js';
import type { StoreValues } from '../../store/options.js';
import type { Step } from '../../store/timeline.js';
import type { List } from '../../study/rules/list.js';
import { StudyStore } from '../../study/store/study-store.js';
import { cardsRules, type CardRating, type Cards, type CardsTypes } from './rules.js';
import type { Due, Schedule } from './schedule/schedule.js';
import { scheduleModule } from './schedule/schedule.on-demand.js';

export type CardsState = State<CardsTypes>;
export type CardsValues = StoreValues<typeof cardsRules.options>;
export type CardsDue = Due;

const CUES: Readonly<Record<string, string>> = { turn: 'flip', rate: 'card', practise: 'deal' };

const steps = ({ move }: Played<CardsTypes, CardsValues>): Step[] => [{ cue: CUES[move.type] }];

/** Flash cards in play. With `persist`, each game is one sitting, of the cards that are due. */
export class CardsStore extends StudyStore<Cards, CardsValues> {
  readonly #loader = new Loader(this, scheduleModule);
  #lastSchedule: Schedule | undefined;
  /** Whether the player has just come to this sitting, which may be an earlier day's. */
  #hasArrived = false;

  constructor(config?: Config<CardsValues> | Settings, environment?: Environment) {
    super({ rules: cardsRules, steps }, config, environment);
    this.replacements.add((origin) => {
      if (origin === 'continued') return;
      this.#hasArrived = origin === 'loaded';
      if (this.match.moves.length === 0) this.#pickDue();
    });
  }

  /** With `persist`: the first day on which cards are due, and how many. Otherwise `null`. */
  get due(): CardsDue | null {
    return this.#schedule?.nextDue(this.#items) ?? null;
  }

  /** If the schedule's code can't be fetched, the whole list is played without it. */
  override get ready(): boolean {
    const isScheduling = this.values.persist && this.#loader.isAwaited();
    return super.ready && !isScheduling;
  }

  /** Shows the answer. */
  turn(): boolean {
    return this.play({ type: 'turn' });
  }

  /** Puts a turned card on a pile, and deals the next. */
  rate(rating: CardRating): boolean {
    return this.play({ type: 'rate', rating });
  }

  /** Makes every card of the list new again, and starts over. */
  forget(): void {
    this.#schedule?.forget(this.match.game.list);
    this.restart();
  }

  override sync(): void {
    super.sync();
    if (!this.#hasArrived) return;
    this.#hasArrived = false;
    if (this.#isOvertaken) this.restart();
  }

  override setVisible(isVisible: boolean): void {
    super.setVisible(isVisible);
    this.#hasArrived ||= isVisible;
    // What is due may have changed overnight.
    if (isVisible && this.values.persist) this.refresh();
  }

  protected override show(played: Played<CardsTypes, CardsValues>): void {
    const { before, after } = played;
    const first = after.attempts[before.attempts.length];
    if (first) this.#schedule?.record(before.board.card.item, first.outcome === 'right');
    super.show(played);
  }

  get #schedule(): Schedule | undefined {
    const { module } = this.#loader;
    // The slot is settled as the match is.
    const slot = this.match && this.slot;
    if (!module || !slot) return undefined;
    if (this.#lastSchedule?.slot !== slot) {
      this.#lastSchedule = new module.Schedule(slot, this.clock);
    }
    return this.#lastSchedule;
  }

  /** The items that the author asks for. */
  get #items(): List {
    const { list } = this.match.game;
    const ids = new Set(this.values.order);
    const ordered = list.filter(({ id }) => ids.has(id));
    return ordered.length > 0 ? ordered : list;
  }

  /** The items that this sitting has yet to finish with, in the order to come. */
  get #left(): List {
    const { finished, game } = this.match;
    return finished ? [] : [...game.questions, ...game.waiting].map(({ item }) => item);
  }

  /** With nothing due, the whole list stays, for whoever wants to go through it anyway. */
  #pickDue(): void {
    const left = this.#left;
    const due = this.#schedule?.dueAmong(left) ?? left;
    if (left.some((item, index) => item !== due[index])) {
      this.note({ type: 'pick', ids: due.map(({ id }) => id) });
    }
  }

  /** Whether it is a new day, and cards are due that this sitting doesn't hold. */
  get #isOvertaken(): boolean {
    const schedule = this.#schedule;
    if (!schedule?.isNewDay(this.#items) || !this.due) return false;
    const held = new Set(this.#left.map(({ id }) => id));
    return schedule.dueAmong(this.#items).some(({ id }) => !held.has(id));
  }
}

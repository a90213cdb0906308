import { sameJson } from '../engine/json.js';
import type { Match } from '../engine/match.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import type { Clock } from './clock.js';
import type { AnyValues } from './definition.js';
import type { GameStorage, SlotAddress } from './environment.js';
import type { SaveSlot } from './saving/save-slot.js';
import { savingModule } from './saving/saving.on-demand.js';
import type { SavedGames } from './saving/saved-games.js';
import { WantedGame } from './wanted-game.js';

/** How a match came into play. A `continued` one is the same game, further on or in other looks. */
export type Origin = 'new' | 'loaded' | 'continued';

interface Owner {
  /** The match in play is about to give way to an unrelated one from storage. */
  interrupt(): void;
  replaced(origin: Origin): void;
  saved(): void;
  storageFailed(message: string): void;
}

/** Decides which match is in play, from the settings, what is stored and what is loaded. */
export class MatchKeeper<Types extends GameTypes> {
  match!: Match<Types>;

  #wanted!: WantedGame<Types>;
  #values: AnyValues | undefined;
  #isReady = false;
  /** The moves that the store made itself as the match began, which leave it untouched. */
  #openingMoves = 0;
  #address: SlotAddress | undefined;
  #saved: SavedGames<Types> | undefined;

  constructor(
    private readonly rules: Rules<Types>,
    private readonly clock: Clock,
    private readonly storage: GameStorage,
    private readonly owner: Owner,
  ) {}

  get slot(): SaveSlot | undefined {
    return this.#saved?.slot;
  }

  /** Whether the settings ask for another game today than on the day that this one began. */
  get isOutdated(): boolean {
    return this.#wantedOn(this.clock.today()).seeds.name !== this.#wanted.seeds.name;
  }

  /** Begins or resumes another match if what shapes it, or its slot, has changed. */
  follow(values: AnyValues, address: SlotAddress | undefined, isReady: boolean): void {
    const hasMoved = address?.name !== this.#address?.name;
    const mustBegin = !this.#values || isReady !== this.#isReady;
    if (values === this.#values && !hasMoved && !mustBegin) return;
    this.#values = values;
    this.#address = address;
    this.#isReady = isReady;

    const last = this.#wanted;
    if (mustBegin) return this.reopen();
    const next = this.#wantedOn(last.day);
    if (next.seeds.name !== last.seeds.name || !next.hasOptions(last.options)) return this.reopen();
    const hasNewLooks = !sameJson(next.options, last.options);
    if (!hasNewLooks && !hasMoved) return;
    this.#use(next);
    if (!hasNewLooks) return this.#resume();
    this.#replace(next.withLooks(this.match), 'continued');
    this.catchUp();
  }

  /** Resumes the game that the settings ask for today, or else begins it. */
  reopen(): void {
    this.#begin();
    this.#resume();
  }

  restart(): void {
    // Starting yesterday's game over leads to today's, which another tab may have played already.
    if (this.isOutdated) this.reopen();
    else this.#begin();
    this.#overwrite();
  }

  /** Takes up a record, or throws a `RecordError` and keeps the present match. */
  load(record: unknown): void {
    this.#replace(this.#wanted.load(record), 'loaded');
    this.#overwrite();
  }

  /** Takes up what another tab has stored, and returns whether there was any. */
  catchUp(): boolean {
    const match = this.#saved?.takeNews(this.match);
    if (!match) return false;
    const isContinued = continues(match, this.match);
    if (!isContinued) this.owner.interrupt();
    this.#replace(match, isContinued ? 'continued' : 'loaded');
    return true;
  }

  save(): void {
    if (this.#saved?.save(this.match)) this.owner.saved();
  }

  /** Saves, unless that would undo another tab's move. */
  offer(): void {
    if (this.#saved?.offer(this.match, this.#openingMoves)) this.owner.saved();
  }

  /** Offers a game that isn't stored yet, so that a reload deals it again. */
  offerNew(): void {
    if (!this.#saved?.hasGame) this.offer();
  }

  #wantedOn(day: string): WantedGame<Types> {
    return new WantedGame(this.rules, this.#values ?? {}, day);
  }

  #use(wanted: WantedGame<Types>): void {
    this.#wanted = wanted;
    const slot = this.#address && this.slotNamed(this.#address.name);
    this.#saved = slot && savingModule.module && new savingModule.module.SavedGames(slot, wanted);
  }

  #begin(): void {
    this.#use(this.#wantedOn(this.clock.today()));
    this.#replace(this.#wanted.begin(), 'new');
  }

  #resume(): void {
    const formerName = this.#address?.formerName;
    const match = this.#saved?.resume(
      this.match,
      formerName ? this.slotNamed(formerName) : undefined,
    );
    if (match) this.#replace(match, 'loaded');
  }

  #overwrite(): void {
    this.#saved?.overrule(this.match);
    this.save();
  }

  #replace(match: Match<Types>, origin: Origin): void {
    this.match = match;
    this.owner.replaced(origin);
    if (origin !== 'continued') this.#openingMoves = origin === 'new' ? match.moves.length : 0;
  }

  slotNamed(name: string): SaveSlot | undefined {
    const { module } = savingModule;
    return (
      module &&
      new module.SaveSlot(`${this.rules.name}:${name}`, this.storage, this.owner.storageFailed)
    );
  }
}

const continues = <Types extends GameTypes>(later: Match<Types>, earlier: Match<Types>): boolean =>
  later.seed === earlier.seed &&
  earlier.moves.every((move, index) => sameJson(move, later.moves[index]));

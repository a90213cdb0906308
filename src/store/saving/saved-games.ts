import type { Match } from '../../engine/match.js';
import { openRecord, parseRecord, RecordError, strictOptions } from '../../engine/record.js';
import type { GameTypes } from '../../engine/rules.js';
import type { WantedGame } from '../wanted-game.js';
import { inherit } from './inheritance.js';
import { RecordText } from './record-text.js';
import type { SaveSlot } from './save-slot.js';
import { EarlierGames, withinBounds } from './earlier-games.js';

/** A slot as one wanted game sees it: it reads and replaces its own game, and leaves the others whole. */
export class SavedGames<Types extends GameTypes> {
  readonly #earlier: EarlierGames;
  readonly #text = new RecordText<Types>();
  /** Its record as it was last read or written, to notice what another tab has done. */
  #known: { readonly record: string; readonly seed?: string } | undefined;
  /** The latest record that couldn't be opened, and why. */
  #damaged: { readonly record: string; readonly reason: string } | undefined;

  constructor(
    readonly slot: SaveSlot,
    private readonly wanted: WantedGame<Types>,
  ) {
    this.#earlier = new EarlierGames(slot);
  }

  /** Whether this game has been read from the slot, or written to it. */
  get hasGame(): boolean {
    return this.#known !== undefined;
  }

  /** The stored game, or else the one that the first release left for this slot in a `former`. */
  resume(inPlay: Match<Types>, former: SaveSlot | undefined): Match<Types> | undefined {
    const stored = this.takeNews(inPlay);
    const inherited = former && inherit(this, former);
    return stored ?? inherited;
  }

  /** The stored game, if it has changed since it was last read or written. */
  takeNews(inPlay: Match<Types>): Match<Types> | undefined {
    const latest = this.slot.readLatest();
    if (latest === this.#known?.record) return undefined;
    const further = latest === null ? undefined : this.#text.follow(inPlay, latest);
    const record = further ? latest : this.#findNews(inPlay);
    const match = further ?? (record ? this.#open(record) : undefined);
    if (record && match) this.#known = { record, seed: match.seed };
    return match;
  }

  /** Makes the stored game no news, because `inPlay` is meant to replace it. */
  overrule(inPlay: Match<Types>): void {
    const record = this.#findNews(inPlay);
    if (record && this.#open(record)) this.#known = { record };
  }

  /** Opens a record from another slot, if it is of the wanted game. */
  openForeign(record: string): Match<Types> | undefined {
    try {
      return this.#accepts(seedOf(record, this.wanted)) ? open(record, this.wanted) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Stores the match in place of its own last, and returns whether anything was written. */
  save(match: Match<Types>): boolean {
    const { seed } = match;
    const record = this.#text.of(match);
    const latest = this.slot.readLatest();
    const isNextMove = latest === this.#known?.record && seed === this.#known.seed;
    const isWritten =
      // Writing back what was just read could land after another tab's next move, and undo it.
      record !== latest &&
      (isNextMove ? this.slot.writeLatest(record) : this.#displace(latest, record, match));
    if (isWritten || record === latest) this.#known = { record, seed };
    return isWritten;
  }

  /** Saves, unless another tab has played since, or an untouched game would displace another. */
  offer(match: Match<Types>, openingMoves = 0): boolean {
    const isUntouched = match.moves.length <= openingMoves && !match.result;
    if (isUntouched && this.slot.readLatest() !== null) return false;
    return this.#findNews(match) === undefined && this.save(match);
  }

  #findNews(inPlay: Match<Types>): string | undefined {
    const latest = this.slot.readLatest();
    if (latest === this.#known?.record) return undefined;
    const latestSeed = latest === null ? undefined : this.#inspect(latest);
    const own = this.#owns(latestSeed, inPlay)
      ? latest
      : this.#earlier.read()?.find((game) => this.#isOwn(game, inPlay));
    // With no seed set, a page also resumes a game that `load` brought in with a seed of its own.
    const mayAdopt = this.#accepts(latestSeed) && (this.hasGame || inPlay.moves.length === 0);
    const found = own ?? (mayAdopt ? latest : null);
    const isNews = found !== this.#known?.record && found !== this.#damaged?.record;
    return isNews ? (found ?? undefined) : undefined;
  }

  /** Makes a record the latest. Whichever write fails, every game is still stored somewhere. */
  #displace(latest: string | null, record: string, match: Match<Types>): boolean {
    const earlier = this.#earlier.read();
    if (!earlier) return false;
    let isOther = latest !== null && !this.#owns(this.#inspect(latest), match);
    if (latest === this.#damaged?.record) {
      if (!this.slot.backUp(latest, this.#damaged.reason)) return false;
      isOther = false;
    }
    const own = earlier.filter((game) => this.#isOwn(game, match));
    const others = earlier.filter((game) => game !== latest && !own.includes(game));
    const kept = withinBounds(isOther ? [latest as string, ...others] : others);

    if (isOther && !this.#earlier.write([...kept, ...own])) return false;
    const isWritten = this.slot.writeLatest(record);
    if (isWritten && own.length) this.#earlier.write(kept);
    if (!isWritten && isOther) this.#earlier.write(earlier);
    return isWritten;
  }

  #isOwn(record: string, inPlay: Match<Types>): boolean {
    try {
      return this.#owns(seedOf(record, this.wanted), inPlay);
    } catch {
      // A later release may have stored it, and may open it again.
      return false;
    }
  }

  #owns(seed: string | undefined, inPlay: Match<Types>): boolean {
    return seed !== undefined && (seed === inPlay.seed || this.wanted.seeds.owns(seed));
  }

  #accepts(seed: string | undefined): boolean {
    return seed !== undefined && this.wanted.seeds.accepts(seed);
  }

  #inspect(record: string): string | undefined {
    return this.#unlessDamaged(record, () => seedOf(record, this.wanted));
  }

  #open(record: string): Match<Types> | undefined {
    return this.#unlessDamaged(record, () => open(record, this.wanted));
  }

  #unlessDamaged<Value>(record: string, read: () => Value): Value | undefined {
    if (record === this.#damaged?.record) return undefined;
    try {
      return read();
    } catch (error) {
      this.#damaged = { record, reason: (error as RecordError).message };
      this.slot.backUp(record, this.#damaged.reason);
      return undefined;
    }
  }
}

/** A stored record's seed, if it has the wanted options. Throws a `RecordError` if it is damaged. */
function seedOf<Types extends GameTypes>(
  stored: string,
  wanted: WantedGame<Types>,
): string | undefined {
  const { rules } = wanted;
  const { game, seed, options, moves } = parseRecord(stored, [rules]);
  if (game !== rules.name) throw new RecordError('game', 'is of another game');
  const saved = strictOptions(rules, options);
  // An edit of the prizes gives nobody a second turn.
  const withAnyList =
    moves.length > 0 &&
    wanted.seeds.owns(seed) &&
    (wanted.isOnceADay || rules.outlastsEdit?.(saved, wanted.options));
  return wanted.hasOptions(saved, withAnyList) ? seed : undefined;
}

/** Opens a stored record that `seedOf` has recognised. */
const open = <Types extends GameTypes>(stored: string, wanted: WantedGame<Types>): Match<Types> =>
  wanted.withLooks(openRecord(wanted.rules, parseRecord(stored, [wanted.rules])));

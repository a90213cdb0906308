import { isObject } from '../../engine/json.js';
import { Random } from '../../engine/random.js';
import { openRecord, parseRecord } from '../../engine/record.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import type { SaveSlot } from '../../store/saving/save-slot.js';
import { dayIn } from '../../store/seed.js';
import type { EntryField, Player } from '../rules/entry.js';
import { withCoupon, type Awards, type Coupon } from '../rules/prizes.js';

/** A number for each of a player's details: enough to tell two apart, too little to name either. */
type Marks = Readonly<Partial<Record<EntryField, number>>>;

export interface DatedCoupon extends Coupon {
  /** As YYYY-MM-DD. Earlier releases knew it only for daily games. */
  readonly day?: string;
}

interface Ledger {
  /** Who spun last. */
  readonly owner: Marks;
  /** The rounds of the game up to this one were played by someone before them. */
  readonly after: number;
  /** Those of this game and of earlier ones, oldest first. */
  readonly coupons: readonly (DatedCoupon & { readonly owner: Marks })[];
}

interface Game<Types extends GameTypes> {
  readonly rules: Rules<Types>;
  readonly slot: SaveSlot | undefined;
  readonly player: Player | null;
}

const NOTE = 'winnings';
const EMPTY: Ledger = { owner: {}, after: 0, coupons: [] };
/** The surest first. */
const DETAILS = ['email', 'phone', 'name'] as const;
const MARK_RANGE = 2 ** 16;

function marksOf(player: Player | null): Marks {
  const marks: Partial<Record<EntryField, number>> = {};
  for (const field of DETAILS) {
    const detail = player?.[field]?.toLowerCase();
    if (detail) marks[field] = Random.fromSeed(detail).below(MARK_RANGE);
  }
  return marks;
}

function mayBeSame(one: Marks, other: Marks): boolean {
  const field = DETAILS.find((each) => each in one && each in other);
  return !field || one[field] === other[field];
}

const isLedger = (value: unknown): value is Ledger =>
  isObject(value) &&
  isObject(value.owner) &&
  Array.isArray(value.coupons) &&
  value.coupons.every((each) => isObject(each) && isObject(each.owner) && 'code' in each);

/** Knows whose each result is, and keeps a player's coupons from one game to the next. */
export class Winnings<Types extends GameTypes & { game: { readonly awards: Awards } }> {
  #ledger = EMPTY;

  constructor(private readonly game: Game<Types>) {}

  /** Whether the player is known to be another than the one who spun last. */
  get isNewcomer(): boolean {
    return !mayBeSame(this.#ledger.owner, marksOf(this.game.player));
  }

  /** The player's, newest first. Until someone signs up, that is whoever spun last. */
  get coupons(): DatedCoupon[] {
    const { owner, coupons } = this.#ledger;
    const marks = this.isNewcomer ? marksOf(this.game.player) : owner;
    return coupons.filter((coupon) => mayBeSame(coupon.owner, marks)).reverse();
  }

  /** Whether a round of the game in play was played by whoever spun last. */
  includes(round: number): boolean {
    return round > this.#ledger.after;
  }

  /** Takes up what is stored. */
  recall(): void {
    const { slot } = this.game;
    if (!slot) return;
    try {
      const note = slot.readNote(NOTE);
      const ledger: unknown = note ? JSON.parse(note) : this.#inherit(slot.readLatest());
      if (isLedger(ledger)) this.#ledger = ledger;
    } catch {
      // The game itself still has its coupons, and reports a damaged record.
    }
  }

  /** Makes the rounds after this one the player's. */
  claim(round: number): void {
    this.recall();
    const { owner, after, coupons } = this.#ledger;
    const marks = marksOf(this.game.player);
    this.#keep(
      this.isNewcomer
        ? { owner: marks, after: round, coupons }
        : { owner: { ...owner, ...marks }, after: Math.min(after, round), coupons },
    );
  }

  add(won: readonly Coupon[], day: string | undefined): void {
    const { owner, coupons } = this.#ledger;
    const dated = won.map((coupon) => ({ ...coupon, day, owner }));
    if (won.length) this.#keep({ ...this.#ledger, coupons: dated.reduce(withCoupon, coupons) });
  }

  remove(won: readonly Coupon[]): void {
    const coupons = this.#ledger.coupons.filter(({ code }) => !won.some((it) => it.code === code));
    if (won.length) this.#keep({ ...this.#ledger, coupons });
  }

  /** Leaves nothing, up to this round, to whoever plays next. */
  clear(round: number): void {
    this.#keep({ ...EMPTY, after: round });
  }

  #keep(ledger: Ledger): void {
    this.#ledger = ledger;
    this.game.slot?.writeNote(NOTE, JSON.stringify(ledger));
  }

  /** Earlier releases stored only the game, which may be yesterday's. */
  #inherit(record: string | null): Ledger | undefined {
    if (!record?.includes('"code"')) return undefined;
    const { rules, player } = this.game;
    const { game, seed } = openRecord(rules, parseRecord(record, [rules]));
    const owner = marksOf(player);
    const coupons = game.awards.coupons.map((coupon) => ({ ...coupon, day: dayIn(seed), owner }));
    return { owner, after: 0, coupons };
  }
}

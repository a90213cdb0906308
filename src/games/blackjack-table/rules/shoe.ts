import { DECK, type Card } from './cards.js';
import { draw, type House, type Table } from './table.js';

const RESHUFFLE_AT = 3 / 4;

export interface ShoeTable extends Table {
  /** How many cards at the front of the shoe come from the stack. */
  stacked: number;
  reshuffled: boolean;
}

/** Fills the shoe with all its cards but those `onTable`. What is left of the stack stays first. */
export function shuffle(table: ShoeTable, house: House, onTable: readonly Card[] = []): void {
  const { decks } = house.options;
  if (decks === 'infinite') return;
  const stack = table.shoe.slice(table.dealt, table.stacked);
  const rest = DECK.concat(...Array<Card[]>(decks - 1).fill(DECK));
  for (const card of [...onTable, ...stack]) rest.splice(rest.indexOf(card), 1);
  // The cards on the table count as dealt, so that the next reshuffle still comes on time.
  table.shoe = [...onTable, ...stack, ...house.random.shuffle(rest)];
  table.dealt = onTable.length;
  table.stacked = onTable.length + stack.length;
}

/** Between rounds, reshuffles once three quarters of the shoe are gone. */
export function reshuffleIfDue(table: ShoeTable, house: House): void {
  table.reshuffled = hasDealt(RESHUFFLE_AT, table, house);
  if (table.reshuffled) shuffle(table, house);
}

/** The next card. If a long round empties the shoe, the discards are shuffled to finish it. */
export function drawFromShoe(table: ShoeTable, house: House): Card {
  if (hasDealt(1, table, house)) {
    shuffle(table, house, [...table.dealer, ...table.hands.flatMap(({ cards }) => cards)]);
    table.reshuffled = true;
  }
  return draw(table, house);
}

const hasDealt = (share: number, { shoe, dealt }: Table, { options }: House): boolean =>
  options.decks !== 'infinite' && dealt >= shoe.length * share;

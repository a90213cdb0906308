// The games' types by tag, from which each framework's types are derived.
import type { GameEventMap } from '../engine/events.js';
import type { BlackjackTypes } from '../games/blackjack-table/rules.js';
import type { ColorTypes } from '../games/color-guess/rules.js';
import type { SlotsTypes } from '../games/fortune-slots/rules.js';
import type { MemoryTypes } from '../games/parrot-memory/rules.js';
import type { BlackjackTable, ColorGuess, FortuneSlots, ParrotMemory } from '../classes.js';
import type { LitElement } from 'lit';

export interface Games {
  'parrot-memory': { element: ParrotMemory; events: GameEventMap<MemoryTypes> };
  'color-guess': { element: ColorGuess; events: GameEventMap<ColorTypes> };
  'blackjack-table': { element: BlackjackTable; events: GameEventMap<BlackjackTypes> };
  'fortune-slots': { element: FortuneSlots; events: GameEventMap<SlotsTypes> };
}

export type Tag = keyof Games;
export type ElementOf<Name extends Tag> = Games[Name]['element'];
export type EventsOf<Name extends Tag> = Games[Name]['events'];

type ReadOnly = 'state' | 'summary' | 'odds';
type Method = (...parameters: never[]) => unknown;

/** A template may write a number or a switch as text. */
type OrText<Value> =
  Value | (Value extends number ? `${Value}` : Value extends boolean ? '' | 'on' | 'off' : never);

/** What a page may set on a game. */
export type PropertiesOf<Name extends Tag, Element = ElementOf<Name>> = {
  [
    Key in Exclude<keyof Element, keyof LitElement | ReadOnly> as Element[Key] extends Method
      ? never
      : Key
  ]?: OrText<Element[Key]>;
};

/** `game-end` as `GameEnd`. */
export type Pascal<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name & string>;

/** A listener for each of a game's events, named as in `onGameEnd`. */
export type HandlersOf<Name extends Tag> = {
  [Type in keyof EventsOf<Name> as `on${Pascal<Type>}`]?: (event: EventsOf<Name>[Type]) => void;
};

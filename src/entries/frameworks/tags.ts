// The games' types by tag, from which each framework's types are derived.
import type { LitElement } from 'lit';
import type { Games } from '../catalog/types.js';
import type { GameEventMap } from '../../engine/events.js';

export type Tag = keyof Games;
export type ElementOf<Name extends Tag> = Games[Name]['element'];
export type EventsOf<Name extends Tag> = GameEventMap<Games[Name]['types']>;

type IsSame<A, B> =
  (<T>() => T extends A ? 1 : 0) extends <T>() => T extends B ? 1 : 0 ? true : false;

/** The keys that can be assigned: not `state`, `summary` and the other getters. */
type WritableKey<Element> = {
  [Key in keyof Element]-?: IsSame<Pick<Element, Key>, Readonly<Pick<Element, Key>>> extends true
    ? never
    : Key;
}[keyof Element];

type Method = (...parameters: never[]) => unknown;

/** A template may write a number or a switch as text. */
type OrText<Value> =
  Value | (Value extends number ? `${Value}` : Value extends boolean ? '' | 'on' | 'off' : never);

/** What a page may set on a game. */
export type PropertiesOf<Name extends Tag> = Settable<ElementOf<Name>>;

export type Settable<Element> = {
  [
    Key in Exclude<WritableKey<Element>, keyof LitElement> as Element[Key] extends Method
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

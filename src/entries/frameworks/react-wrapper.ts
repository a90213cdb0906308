// Gives each game's React component its exact types.
import type * as React from 'react';
import { defineGame } from '../../element/define-game.js';
import { createComponent, type ElementClass } from './react-component.js';
import type { ElementOf, EventsOf, HandlersOf, Pascal, PropertiesOf, Tag } from './tags.js';

export type GameProps<Name extends Tag> = PropertiesOf<Name> &
  HandlersOf<Name> &
  React.HTMLAttributes<ElementOf<Name>>;

export type GameComponent<Name extends Tag> = React.ForwardRefExoticComponent<
  GameProps<Name> & React.RefAttributes<ElementOf<Name>>
>;

/** Demands every event of the game, so that one added later can't be forgotten here. */
type EventNames<Name extends Tag> = { [Type in keyof EventsOf<Name> as `on${Pascal<Type>}`]: Type };

const SHARED_EVENTS = {
  onGameStart: 'game-start',
  onGameMove: 'game-move',
  onStateChange: 'state-change',
  onGameEnd: 'game-end',
  onGameError: 'game-error',
} as const;

export function wrap<Name extends Tag>(
  tagName: Name,
  elementClass: ElementClass & (new () => ElementOf<Name>),
  ownEvents: Omit<EventNames<Name>, keyof typeof SHARED_EVENTS>,
): GameComponent<Name> {
  defineGame(tagName, elementClass);
  const component = createComponent(tagName, elementClass, { ...SHARED_EVENTS, ...ownEvents });
  return component as unknown as GameComponent<Name>;
}

// Gives each game's React component its exact types.
import type * as React from 'react';
import { defineGame } from '../../element/define-game.js';
import type { GameEventMap } from '../../engine/events.js';
import type { GameTypes } from '../../engine/rules.js';
import { createComponent, type ElementClass } from './react-component.js';
import type {
  ElementOf,
  EventsOf,
  HandlersOf,
  Pascal,
  PropertiesOf,
  Settable,
  Tag,
} from './tags.js';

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
  return wrapGame(
    tagName,
    elementClass,
    ownEvents as Record<string, string>,
  ) as unknown as GameComponent<Name>;
}

type OwnProps<Element> = Settable<Element> &
  React.HTMLAttributes<Element> &
  React.RefAttributes<Element> & { [Handler: `on${Capitalize<string>}`]: unknown } & {
    [Name in keyof typeof SHARED_EVENTS]?: (
      event: GameEventMap<GameTypes>[(typeof SHARED_EVENTS)[Name]],
    ) => void;
  };

/** Makes the component of a game of your own. `ownEvents` has its events' names by their props'. */
export function wrapGame<Element extends HTMLElement>(
  tagName: string,
  elementClass: ElementClass & (new () => Element),
  ownEvents: Readonly<Record<string, string>> = {},
): React.ForwardRefExoticComponent<OwnProps<Element>> {
  defineGame(tagName, elementClass);
  const component = createComponent(tagName, elementClass, { ...SHARED_EVENTS, ...ownEvents });
  return component as React.ForwardRefExoticComponent<OwnProps<Element>>;
}

'use client';

import type * as React from 'react';
import { define } from '../design/define.js';
import * as elements from '../classes.js';
import { createComponent, type ElementClass } from './react-component.js';
import type { ElementOf, EventsOf, HandlersOf, Pascal, PropertiesOf, Tag } from './tags.js';

export type GameProps<Name extends Tag> = PropertiesOf<Name> &
  HandlersOf<Name> &
  React.HTMLAttributes<ElementOf<Name>>;

type GameComponent<Name extends Tag> = React.ForwardRefExoticComponent<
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

function wrap<Name extends Tag>(
  tagName: Name,
  elementClass: ElementClass & (new () => ElementOf<Name>),
  ownEvents: Omit<EventNames<Name>, keyof typeof SHARED_EVENTS>,
): GameComponent<Name> {
  define(tagName, elementClass);
  const component = createComponent(tagName, elementClass, { ...SHARED_EVENTS, ...ownEvents });
  return component as unknown as GameComponent<Name>;
}

// Marked pure, so that a bundler leaves out the games that an app doesn't use.
export const ParrotMemory = /* @__PURE__ */ wrap('parrot-memory', elements.ParrotMemory, {
  onPairMatch: 'pair-match',
  onPairMiss: 'pair-miss',
});
export const ColorGuess = /* @__PURE__ */ wrap('color-guess', elements.ColorGuess, {});
export const BlackjackTable = /* @__PURE__ */ wrap('blackjack-table', elements.BlackjackTable, {});
export const FortuneSlots = /* @__PURE__ */ wrap('fortune-slots', elements.FortuneSlots, {
  onPlayerRegister: 'player-register',
  onCreditsChange: 'credits-change',
  onTopupRequest: 'topup-request',
});

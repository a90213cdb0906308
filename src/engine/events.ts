import type { GameTypes, RoundResult, State } from './rules.js';

export type ErrorCode = 'option' | 'content' | 'record' | 'storage' | 'remote' | 'limit';

/** What each event that all games share has in its `detail`, beside `game`. */
export interface SharedDetails<Types extends GameTypes> {
  'game-start': { readonly round: number };
  'game-move': { readonly move: Types['move']; readonly state: State<Types> };
  'state-change': { readonly state: State<Types> };
  'game-end': RoundResult<Types>;
  'game-error': { readonly code: ErrorCode; readonly message: string };
}

export type Details<Types extends GameTypes> = SharedDetails<Types> & Types['events'];

export type EventName<Types extends GameTypes> = keyof Details<Types> & string;

export type GameEvent<Detail> = CustomEvent<Detail & { readonly game: string }>;

/** Every event of one game, by name. */
export type GameEventMap<Types extends GameTypes = GameTypes> = {
  [Name in keyof Details<Types>]: GameEvent<Details<Types>[Name]>;
};

declare global {
  // Events bubble, so any ancestor may listen. There, only the fields that all games share are known.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

// Types for writing the tags themselves in JSX.
import type * as React from 'react';
import type { ElementOf, EventsOf, PropertiesOf, Tag } from './tags.js';

/** React 19 listens for `game-end` through the property `ongame-end`. */
type Listeners<Name extends Tag> = {
  [Type in keyof EventsOf<Name> & string as `on${Type}`]?: (event: EventsOf<Name>[Type]) => void;
};

export type GameElements = {
  [Name in Tag]: PropertiesOf<Name> &
    Listeners<Name> &
    React.DetailedHTMLProps<React.HTMLAttributes<ElementOf<Name>>, ElementOf<Name>>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface IntrinsicElements extends GameElements {}
  }
}

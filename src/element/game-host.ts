import type { ReactiveControllerHost } from 'lit';

/** Any Lit element. */
export type GameHost = ReactiveControllerHost & HTMLElement;

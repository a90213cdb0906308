import type { ReactiveControllerHost } from 'lit';
import type { Settings } from '../engine/settings.js';
import { readFaces } from './children/read-children.js';
import type { ReadingOptions } from './children/reading.js';
import { watchChildren } from './watch-children.js';

/** Reads the host's children as its list. Plain ones are read at once, with no code to fetch. */
export const readChildrenAsFaces = (
  host: ReactiveControllerHost & HTMLElement,
  settings: Settings,
  options: ReadingOptions = {},
): void => watchChildren(host, settings, options, readFaces);

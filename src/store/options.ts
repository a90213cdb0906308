import { roundsOption } from '../engine/match.js';
import { asSwitch, oneOf, text, type Option, type ValuesOf } from '../engine/options.js';

const persistOption: Option<boolean | string> = {
  kind: 'switch',
  help: 'Keeps the game in the browser’s storage and resumes it. A switch, or the name of a slot.',
  fallback: false,
  parse: (input) => asSwitch(input) ?? text().parse(input) ?? true,
};

const repeatOption: Option<'daily' | null> = {
  ...oneOf(['daily'], 'daily'),
  help: '`daily`, with `persist` and `rounds`, gives each player a new game of their own every day.',
  fallback: null,
  conflict({ persist, rounds, seed }) {
    if (seed) return 'it draws its own seeds, so leave out seed, or use seed="daily" alone';
    return persist && rounds ? undefined : 'it needs persist and rounds';
  },
};

/** The options that every store reads, beside its game's own. */
export const storeOptions = {
  seed: {
    ...text(),
    help: 'Any text: the same seed and moves give the same game. `daily` or `daily:name` changes with the player’s date. Absent: a new game each time.',
  },
  rounds: roundsOption,
  persist: persistOption,
  repeat: repeatOption,
};

/** The values of a game's options, with those that every store reads. */
export type StoreValues<Table = unknown> = ValuesOf<typeof storeOptions & Table>;

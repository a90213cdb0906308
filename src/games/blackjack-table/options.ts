import { toggle, type Option } from '../../engine/options.js';
import type { StoreValues } from '../../store/options.js';
import { tableOptions } from './rules/options.js';

const coach: Option<boolean> = {
  ...toggle(false),
  help: 'Shows what each action is worth on request, judges each decision and keeps an accuracy score.',
  conflict: ({ coach, rules }) =>
    coach && rules === 'simple' ? 'the simple rules leave nothing to decide' : undefined,
};

/** What the store reads. */
export const blackjackOptions = { ...tableOptions, coach };

export type BlackjackValues = StoreValues<typeof blackjackOptions>;

import type { BlackjackOptions, BlackjackPlay } from '../rules/types.js';
import type { ViewHost } from './table-view.js';

/** The plays that have a button at a casino table. */
export const playsAt = ({ surrenderRule }: BlackjackOptions): BlackjackPlay[] =>
  surrenderRule === 'late'
    ? ['hit', 'stand', 'double', 'split', 'surrender']
    : ['hit', 'stand', 'double', 'split'];

/** The rules that the best play depends on, in words. A usual one goes without saying. */
export const printedRules = (
  { soft17, doubleAfterSplit, decks, surrenderRule }: BlackjackOptions,
  text: ViewHost['text'],
): Record<'dealer' | 'doubling' | 'shoe' | 'surrender', string> => ({
  dealer: text(soft17 === 'hit' ? 'hitsSoft17' : 'standsOn17'),
  doubling: doubleAfterSplit ? '' : text('noDoubleAfterSplit'),
  shoe: decks === 'infinite' ? text('infiniteDeck') : text('decks', { count: decks }),
  surrender: surrenderRule === 'late' ? text('lateSurrender') : '',
});

/** Sets each group of rules on a line of its own, and skips any rule that has no words. */
export const asLines = (groups: readonly (readonly string[])[]): string[] =>
  groups.map((rules) => rules.filter(Boolean).join(' · '));

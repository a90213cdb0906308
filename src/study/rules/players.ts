import { isIntegerIn } from '../../engine/json.js';
import { asWord, refuse, type Option } from '../../engine/options.js';

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 4;
const MAX_NAME_LENGTH = 40;
const COMMA = /[,，、،]/;

/** How many take turns, or their names. */
export type Players = number | readonly string[];

const asText = (input: unknown): string => (asWord(input) ? String(input).trim() : '');

function parsePlayers(input: unknown): Players {
  const count = Array.isArray(input) ? NaN : Number(asWord(input));
  if (isIntegerIn(count, MIN_PLAYERS, MAX_PLAYERS)) return count;
  const written: unknown[] = Array.isArray(input) ? input : asText(input).split(COMMA);
  const names = written.map(asText).filter(Boolean);
  if (!isIntegerIn(names.length, MIN_PLAYERS, MAX_PLAYERS)) {
    refuse(
      `use a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}, or as many names with commas between`,
    );
  }
  if (new Set(names).size < names.length || names.some(({ length }) => length > MAX_NAME_LENGTH)) {
    refuse(`use different names of at most ${MAX_NAME_LENGTH} characters`);
  }
  return names;
}

export const playersOption: Option<Players | null> = {
  kind: 'text',
  help: 'Players who take turns: a number from 2 to 4, or their names with commas between.',
  fallback: null,
  parse: parsePlayers,
};

export const playerNames = (players: Players | null): readonly string[] =>
  typeof players === 'number'
    ? Array.from({ length: players }, (_, index) => `Player ${index + 1}`)
    : (players ?? []);

/** The indexes of those with the highest score. */
export const leaders = (scores: readonly number[]): number[] =>
  [...scores.keys()].filter((index) => scores[index] === Math.max(...scores));

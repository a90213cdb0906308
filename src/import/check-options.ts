import { DeckError } from './problems.js';
import type { ReadOptions } from './types.js';

const SHARED_ROLE = /^(front|back|accept|wrong|note|choice|ignored)$/;
const SINGLE_ROLE = /^((front|back)(Image|Audio)|key|weight|code|outcome|color)$/;

const isText = (value: unknown): value is string => typeof value === 'string';
const isSwitch = (value: unknown): boolean => typeof value === 'boolean';

function isLocale(value: unknown): boolean {
  try {
    return isText(value) && Intl.getCanonicalLocales(value).length > 0;
  } catch {
    return false;
  }
}

const CHECKS: Record<keyof ReadOptions, (value: unknown) => boolean> = {
  kind: (value) => value === 'pairs' || value === 'singles' || value === 'prizes',
  headingRow: (value) => value === null || (Number.isInteger(value) && Number(value) > 0),
  columns: (roles) =>
    Array.isArray(roles) &&
    roles.every(
      (role, at) =>
        SHARED_ROLE.test(role) || (SINGLE_ROLE.test(role) && roles.indexOf(role) === at),
    ),
  sheet: isText,
  encoding: isText,
  // Papa Parse would silently use a comma in place of these.
  separator: (value) => isText(value) && !/["\r\n]/.test(value),
  rowSeparator: (value) => isText(value) && value !== '',
  pairLines: isSwitch,
  joinLines: isSwitch,
  keepMarks: isSwitch,
  splitOnce: isSwitch,
  quotes: isSwitch,
  html: isSwitch,
  locale: isLocale,
  decimal: (value) => value === '.' || value === ',',
};

export function checkOptions(options: ReadOptions): void {
  for (const [option, isUsable] of Object.entries(CHECKS)) {
    const value = options[option as keyof ReadOptions];
    if (value !== undefined && !isUsable(value)) throw new DeckError('bad-option', { option });
  }
}

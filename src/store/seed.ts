/** What `randomId` gives, and what it gave before it padded its parts. */
const RANDOM_ID = /^([01]?[\da-z]{5,6}(-|$)){4}$/;

const DAILY = /^daily(?=:|$)/i;

interface SeedSettings {
  readonly seed?: unknown;
  readonly repeat?: unknown;
}

/** 128 bits that nobody can guess, as text. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(36).padStart(6, '0'),
  ).join('-');

/** Which seeds some settings ask for, on one day. */
export interface SeedRule {
  /** The same for rules that ask for the same seeds. */
  readonly name: string;
  /** The seed that every record must have, if the author has set one. */
  readonly required?: string;
  /** The seed of a new game. */
  draw(): string;
  /** Whether `draw` could have given this seed. */
  owns(seed: string): boolean;
  /** Whether a stored game with this seed may be resumed, where there is none that it owns. */
  accepts(seed: string): boolean;
}

export function seedRule({ seed, repeat }: SeedSettings, today: string): SeedRule {
  if (repeat === 'daily') {
    // No seed of `seed="daily"` has a space there.
    const name = `${today} daily `;
    const owns = (other: string): boolean => other.startsWith(name);
    return { name, draw: () => name + randomId(), owns, accepts: owns };
  }
  if (typeof seed !== 'string') {
    return {
      name: '',
      draw: randomId,
      owns: (other) => RANDOM_ID.test(other),
      accepts: () => true,
    };
  }
  // The date goes first, so that the result can be set as a `seed` to replay that day.
  const required = seed.replace(DAILY, `${today} daily`);
  const owns = (other: string): boolean => other === required;
  return { name: required, required, draw: () => required, owns, accepts: owns };
}

/** Whether some settings ask for another game each day. */
export const isDaily = ({ seed, repeat }: SeedSettings): boolean =>
  repeat === 'daily' || (typeof seed === 'string' && DAILY.test(seed));

/** The date in a daily game's seed. */
export const dayIn = (seed: string): string | undefined => /^([\d-]{10}) daily/.exec(seed)?.[1];

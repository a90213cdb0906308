/** What `randomId` gives, and what it gave before it padded its parts. */
const RANDOM_ID = /^([01]?[\da-z]{5,6}(-|$)){4}$/;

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

export function seedRule({ seed }: { readonly seed?: unknown }, today: string): SeedRule {
  if (typeof seed !== 'string') {
    return {
      name: '',
      draw: randomId,
      owns: (other) => RANDOM_ID.test(other),
      accepts: () => true,
    };
  }
  // The date goes first, so that the result can be set as a `seed` to replay that day.
  const required = seed.replace(/^daily(?=:|$)/i, `${today} daily`);
  const owns = (other: string): boolean => other === required;
  return { name: required, required, draw: () => required, owns, accepts: owns };
}

/** The seed that a `seed` attribute stands for today. */
export function resolveSeed(seed: string): string {
  if (!/^daily(:|$)/i.test(seed)) return seed;
  const now = new Date();
  const localDate = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  // The date goes first, so that the result can be set as a `seed` to replay that day.
  return `${localDate.toISOString().slice(0, 10)} daily${seed.slice('daily'.length)}`;
}

/** 128 bits that nobody can guess, as text. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

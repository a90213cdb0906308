// The build puts the library inside this file, so the package doesn't depend on it.
import { FSRSAlgorithm, Rating } from 'ts-fsrs';

/** What FSRS knows of one memory. */
export interface Memory {
  /** The days after which nine in ten are still remembered. */
  readonly stability: number;
  /** From 1 to 10. */
  readonly difficulty: number;
}

const algorithm = /* @__PURE__ */ new FSRSAlgorithm({});

/** A memory after a review, and the days until the next should be. A new one is `null`. */
export function review(
  memory: Memory | null,
  daysSince: number,
  wasKnown: boolean,
): Memory & { readonly days: number } {
  const next = algorithm.next_state(memory, daysSince, wasKnown ? Rating.Good : Rating.Again);
  return { ...next, days: algorithm.next_interval(next.stability, daysSince) };
}

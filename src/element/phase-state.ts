let hasCustomStates: boolean | undefined;

/** Lets a page select a game by its phase: with `:state(over)`, or else `[data-state='over']`. */
export function exposePhase(host: HTMLElement, internals: ElementInternals, phase: string): void {
  // Chrome before 125 has the states, but refuses these names.
  hasCustomStates ??= CSS.supports('selector(:state(over))');
  if (!hasCustomStates) {
    host.dataset.state = phase;
  } else if (!internals.states.has(phase)) {
    internals.states.clear();
    internals.states.add(phase);
  }
}

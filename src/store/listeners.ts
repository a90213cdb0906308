/** Some listeners. One that throws is reported as any uncaught error is, and stops no other. */
export class Listeners<Value = void> {
  readonly #all = new Set<(value: Value) => unknown>();

  /** Gives the function that removes the listener again. */
  add(listener: (value: Value) => unknown): () => void {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }

  /** Calls each, and returns whether none of them returned `false`. */
  call(value: Value): boolean {
    let isAllowed = true;
    for (const listener of [...this.#all]) {
      try {
        if (listener(value) === false) isAllowed = false;
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
    return isAllowed;
  }
}

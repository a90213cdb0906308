/**
 * A seeded generator (the sfc32 algorithm) in 32-bit integers, which every engine computes alike.
 * Its sequence is part of the record format, so it lives here and not in a dependency.
 */
export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  static fromSeed(seed: string): Random {
    const random = new Random();
    for (let index = 0; index < seed.length; index++) {
      random.#a ^= seed.charCodeAt(index);
      // Several steps a character, so that the next one cannot cancel it.
      random.#skip(3);
    }
    random.#skip(16);
    return random;
  }

  /** A generator at the same position, which moves on its own. */
  clone(): Random {
    const copy = new Random();
    copy.#a = this.#a;
    copy.#b = this.#b;
    copy.#c = this.#c;
    copy.#counter = this.#counter;
    return copy;
  }

  /** A whole number from 0 to `count - 1`, each equally likely. `count` is at most 2³². */
  below(count: number): number {
    const fairRange = RANGE - (RANGE % count);
    let value = this.#next();
    while (value >= fairRange) value = this.#next();
    return value % count;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.#next() / RANGE;
  }

  /** One item of a list that isn't empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** A copy of the list, with every order equally likely. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled: Item[] = [];
    items.forEach((item, index) => {
      const place = this.below(index + 1);
      shuffled.push(place === index ? item : (shuffled[place] as Item));
      shuffled[place] = item;
    });
    return shuffled;
  }

  #skip(steps: number): void {
    for (let step = 0; step < steps; step++) this.#next();
  }

  #next(): number {
    const output = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + output) | 0;
    return output >>> 0;
  }
}

const RANGE = 0x1_0000_0000;

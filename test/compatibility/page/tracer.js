import { FakeClock, settle } from './clock.js';

/** The events of the first release. Those added since are no concern of its pages. */
const RELEASED_EVENTS = [
  ...['game-start', 'game-move', 'state-change', 'game-end', 'game-error'],
  ...['pair-match', 'pair-miss', 'player-register', 'credits-change', 'topup-request'],
];
const SAMPLE_MILLISECONDS = 10;

const copy = (value) => JSON.parse(JSON.stringify(value ?? null));

/** Plays one game under a fake clock, and writes down all that its page can observe. */
export class Tracer {
  entries = [];
  #clock = new FakeClock();
  #members = [];
  #lastSeen;

  /**
   * Puts an element in the page. `subject` picks what is called and read, if not the element;
   * `members` are read along with its `state`; `events` are its own.
   */
  async mount(html, { subject = (element) => element, members = [], events = [] } = {}) {
    this.#log({ step: html.replace(/\s+/g, ' ') });
    document.body.innerHTML = html;
    this.element = document.body.firstElementChild;
    this.game = subject(this.element);
    this.#members = members;
    for (const type of [...RELEASED_EVENTS, ...events]) {
      this.element.addEventListener(type, (event) => this.#hear(event));
    }
    await this.#rest();
    return this.game;
  }

  /** Does something in one task, and lets what follows from it happen. */
  async step(label, action) {
    this.#log({ step: label });
    const returned = action();
    if (returned !== undefined) this.#log({ returned, ...this.#look() });
    await this.#rest();
  }

  call(method, ...parameters) {
    const label = `${method}(${JSON.stringify(parameters).slice(1, -1)})`;
    return this.step(label, () => this.game[method](...parameters));
  }

  /** Calls a method with each of these arguments in turn. */
  async callEach(method, values) {
    for (const value of values) await this.call(method, value);
  }

  /** Sets attributes in one task. `null` removes one. */
  set(attributes) {
    return this.step(`set ${JSON.stringify(attributes)}`, () => {
      for (const [name, value] of Object.entries(attributes)) {
        if (value === null) this.element.removeAttribute(name);
        else this.element.setAttribute(name, value);
      }
    });
  }

  /** Runs a listener for the next event of a type. */
  once(type, label, listener) {
    const run = (event) => {
      this.#log({ step: `in ${type}: ${label}` });
      this.#log({ returned: listener(event) ?? null, ...this.#look() });
    };
    this.element.addEventListener(type, run, { once: true });
  }

  /** Lets time pass, noting each change of what can be read. */
  async pass(milliseconds) {
    for (let passed = 0; passed < milliseconds; passed += SAMPLE_MILLISECONDS) {
      await this.#clock.advance(SAMPLE_MILLISECONDS);
      this.#sample();
    }
  }

  /** Takes the element out of the page for a while. */
  async leaveFor(milliseconds) {
    await this.step('remove', () => this.element.remove());
    await this.pass(milliseconds);
    await this.step('return', () => document.body.append(this.element));
  }

  /** Notes a value that must stay exactly as it is, with no field added. */
  note(label, value) {
    this.#log({ step: label, exactly: value });
    return value;
  }

  save() {
    return this.note('save()', this.game.save());
  }

  load(record) {
    return this.step('load(record)', () => this.game.load(record));
  }

  #hear({ type, detail, bubbles, composed, cancelable }) {
    // An error's code is for programs. Its wording is for people, and may improve.
    const fields = type === 'game-error' ? { ...detail, message: typeof detail.message } : detail;
    const traits = {
      ...(cancelable && { cancelable }),
      ...(!(bubbles && composed) && { local: true }),
    };
    this.#log({ event: type, ...traits, detail: fields, ...this.#look() });
  }

  async #rest() {
    await settle();
    this.#sample();
  }

  #sample() {
    const before = this.#lastSeen;
    const seen = this.#look();
    if (this.#lastSeen !== before) this.#log(seen);
  }

  #look() {
    const members = Object.fromEntries(this.#members.map((name) => [name, copy(this.game[name])]));
    const seen = { state: this.game.state, members };
    this.#lastSeen = JSON.stringify(seen);
    return seen;
  }

  #log(entry) {
    this.entries.push(copy({ at: this.#clock.now, ...entry }));
  }
}

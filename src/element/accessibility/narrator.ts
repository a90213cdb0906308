import { html, type LitElement, type ReactiveController } from 'lit';
import { Timer } from '../timer.js';

/** A screen reader drops what it is saying when focus moves, so a message waits for that. */
const AFTER_FOCUS_MS = 300;
/** By now the reader has taken the words, which would only be in the way of reading the game. */
const LINGERS_MS = 7000;
const ENDS_IN_PUNCTUATION = /[\p{Term}…]["”’»」]?$/u;

/** Where a `Narrator` speaks. A translator would have each message said a second time. */
export const liveRegion = html`
  <div
    id="live-region"
    class="unseen"
    role="status"
    aria-live="polite"
    aria-atomic="false"
    translate="no"
  ></div>
`;

/**
 * A game's one voice. After an update, it says what is new in the elements marked `data-spoken`, as
 * one message, in their order. A new element is news even with the old one's words. It is silent
 * until the game is played, and waits while anything is marked `data-holds-speech`.
 */
export class Narrator implements ReactiveController {
  readonly #waiting: Timer;
  readonly #lingering: Timer;
  #known = new Map<Element, string>();
  readonly #unsaid = new Set<string>();
  #lastSaid = '';
  #focused: Element | null | undefined;
  #isPlayed = false;

  constructor(private readonly host: LitElement) {
    this.#waiting = new Timer(host);
    this.#lingering = new Timer(host);
    host.addController(this);
    for (const type of ['focusin', 'click', 'game-move']) {
      host.addEventListener(type, () => (this.#isPlayed = true), true);
    }
  }

  hostUpdate(): void {
    this.#focused = this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.host.renderRoot as ShadowRoot;
    const sentences = [...root.querySelectorAll('[data-spoken]')].flatMap(sentencesIn);
    const texts = sentences.map((sentence) => [sentence, textOf(sentence)] as const);
    const news = texts.filter(([sentence, text]) => text && text !== this.#known.get(sentence));
    this.#known = new Map(texts);
    if (this.#isPlayed) for (const [, text] of news) this.#unsaid.add(withPause(text));
    if (this.#unsaid.size === 0) return;
    if (root.querySelector('[data-holds-speech]')) this.#waiting.cancel();
    else if (root.activeElement !== this.#focused) this.#waiting.start(AFTER_FOCUS_MS, this.#say);
    else if (!this.#waiting.pending) this.#say();
  }

  /** Takes back what it has said or is about to, which the next player mustn't find. */
  clear(): void {
    this.#waiting.cancel();
    this.#unsaid.clear();
    this.host.shadowRoot?.querySelector('#live-region')?.replaceChildren();
  }

  /** Each message is added to the earlier ones, which the reader may not have come to yet. */
  readonly #say = (): void => {
    const region = this.host.renderRoot.querySelector('#live-region');
    const message = [...this.#unsaid].join(' ');
    this.#unsaid.clear();
    // A reader takes the very same text twice for a stutter of the browser's.
    this.#lastSaid = message === this.#lastSaid ? `${message}\u00a0` : message;
    region?.append(Object.assign(document.createElement('p'), { textContent: this.#lastSaid }));
    this.#lingering.start(LINGERS_MS, () => region?.replaceChildren());
  };
}

/** An element made only of others holds a sentence in each. */
function sentencesIn(element: Element): Element[] {
  const hasOwnText = [...element.childNodes].some(
    (node) => node.nodeType === Node.TEXT_NODE && textOf(node),
  );
  return hasOwnText ? [element] : [...element.children];
}

const withPause = (text: string): string => (ENDS_IN_PUNCTUATION.test(text) ? text : `${text}.`);

const textOf = ({ textContent }: Node): string => textContent?.replace(/\s+/g, ' ').trim() ?? '';

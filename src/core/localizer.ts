import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { canonicalLanguage, localeRegistry } from './locale-registry.js';
import { formatMessage, isMessage, type Dictionaries, type Params } from './messages.js';

interface Source {
  /** The section of a registered locale that holds this element's texts. */
  readonly section: string;
  readonly dictionaries: readonly Dictionaries<string>[];
  /** Texts that win over every language's. */
  readonly overrides?: object | null;
}

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

const primaryTag = (language: string): string | undefined => language.split('-')[0];

/** Words an element's texts in the language of the nearest `lang`, and follows its changes. */
export class Localizer<Key extends string> implements ReactiveController {
  #wanted = 'en';
  #observer: MutationObserver | undefined;
  readonly #update = (): void => this.host.requestUpdate();

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly source: () => Source,
  ) {
    host.addController(this);
  }

  /** The language that the texts are in: the nearest there is to the page's, or English. */
  get language(): string {
    return this.#candidates()[0] ?? 'en';
  }

  get direction(): 'ltr' | 'rtl' {
    return RIGHT_TO_LEFT.test(this.language) ? 'rtl' : 'ltr';
  }

  text(key: Key, params: Params = {}): string {
    const { section, dictionaries, overrides } = this.source();
    for (const language of [...this.#candidates(), 'en']) {
      const locale = localeRegistry.locales.get(language);
      const builtIn = dictionaries.map((dictionary) => dictionary[language]);
      for (const messages of [overrides, locale?.[section], locale?.shared, ...builtIn]) {
        const message = (messages as Record<string, unknown> | undefined)?.[key];
        if (isMessage(message)) return formatMessage(message, params, language);
      }
    }
    return key;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#readLanguage() && this.#update());
    for (const element of this.#hosts()) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    localeRegistry.listeners.add(this.#update);
    this.#readLanguage();
    this.#update();
  }

  hostUpdate(): void {
    if (this.host.isConnected) this.#readLanguage();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    localeRegistry.listeners.delete(this.#update);
  }

  /** The languages on offer that can stand for the wanted one, best first. */
  #candidates(): string[] {
    const offered = [
      ...localeRegistry.locales.keys(),
      ...this.source().dictionaries.flatMap(Object.keys),
    ];
    const related = offered.filter((each) => primaryTag(each) === primaryTag(this.#wanted));
    return related.includes(this.#wanted) ? [this.#wanted, ...related] : related;
  }

  /** Returns whether the language has changed. */
  #readLanguage(): boolean {
    const tagged = this.#hosts().map((element) => element.closest('[lang]'));
    const wanted = canonicalLanguage(tagged.find(Boolean)?.getAttribute('lang') ?? '') ?? 'en';
    if (wanted === this.#wanted) return false;
    this.#wanted = wanted;
    localeRegistry.onWanted?.(wanted);
    return true;
  }

  /** The element, then the host of each shadow root around it. */
  #hosts(): Element[] {
    const hosts: Element[] = [];
    for (let element: Element | undefined = this.host; element;) {
      hosts.push(element);
      const root: Node = element.getRootNode();
      element = root instanceof ShadowRoot ? root.host : undefined;
    }
    return hosts;
  }
}

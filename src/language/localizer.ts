import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isObject } from '../engine/json.js';
import { matchLanguage } from './language-match.js';
import { canonicalLanguage, localeRegistry } from './locale-registry.js';
import { formatMessage, isMessage, type Dictionaries, type Params } from './messages.js';
import { nearestLang, withHosts } from './nearest-lang.js';

interface Source {
  /** The sections of a registered locale that hold this element's texts, best first. */
  readonly sections: readonly (string | undefined)[];
  readonly dictionaries: readonly (Dictionaries<string> | undefined)[];
  /** Texts that win over every language's. */
  readonly overrides?: object | null;
}

/** The language of the texts, and every table to look a key up in, best first. */
interface Lookup {
  readonly language: string;
  readonly locale: string;
  readonly tables: readonly { language: string; messages: Record<string, unknown> }[];
}

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

/** Words an element's texts in the language of the nearest `lang`, and follows its changes. */
export class Localizer<Key extends string> implements ReactiveController {
  /** The nearest `lang` as the page wrote it, and in its standard form. */
  #written = 'en';
  #wanted = 'en';
  /** Held for the length of one update, which may ask for hundreds of texts. */
  #held: Lookup | undefined;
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
    return this.#lookup.language;
  }

  /** What to format numbers and dates for: the page's own `lang`, if the texts are in its language. */
  get locale(): string {
    return this.#lookup.locale;
  }

  get direction(): 'ltr' | 'rtl' {
    return RIGHT_TO_LEFT.test(this.language) ? 'rtl' : 'ltr';
  }

  text(key: Key, params: Params = {}): string {
    const { tables, locale } = this.#lookup;
    for (const { language, messages } of tables) {
      const message = messages[key];
      if (isMessage(message)) return formatMessage(message, params, language, locale);
    }
    return key;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#readLanguage() && this.#update());
    for (const element of withHosts(this.host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    localeRegistry.listeners.add(this.#update);
    this.#readLanguage();
    this.#update();
  }

  hostUpdate(): void {
    if (this.host.isConnected) this.#readLanguage();
    this.#held = this.#gather();
  }

  hostUpdated(): void {
    this.#held = undefined;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    localeRegistry.listeners.delete(this.#update);
  }

  get #lookup(): Lookup {
    return this.#held ?? this.#gather();
  }

  #gather(): Lookup {
    const { sections, dictionaries, overrides } = this.source();
    const offered = [
      ...localeRegistry.locales.keys(),
      ...dictionaries.flatMap((each) => Object.keys(each ?? {})),
    ];
    const related = matchLanguage(this.#wanted, offered);
    const languages = [...new Set([...related, 'en'])];
    const tables = languages.flatMap((language) => {
      const locale = localeRegistry.locales.get(language);
      const builtIn = dictionaries.map((dictionary) => dictionary?.[language]);
      const registered = [...sections, 'shared'].map((section) => section && locale?.[section]);
      return [overrides, ...registered, ...builtIn]
        .filter(isObject)
        .map((messages) => ({ language, messages }));
    });
    return { language: related[0] ?? 'en', locale: related[0] ? this.#wanted : 'en', tables };
  }

  /** Returns whether the language has changed. */
  #readLanguage(): boolean {
    const written = nearestLang(this.host) || 'en';
    if (written === this.#written) return false;
    this.#written = written;
    this.#wanted = canonicalLanguage(written) ?? 'en';
    localeRegistry.onWanted?.(this.#wanted);
    return true;
  }
}

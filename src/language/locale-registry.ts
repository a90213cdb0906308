import type { Messages } from './messages.js';

/** One language's texts: a section for each tag name, and `shared` for what all games say. */
export type Locale = Readonly<Record<string, Partial<Messages>>>;

interface Registry {
  readonly locales: Map<string, Locale>;
  readonly listeners: Set<() => void>;
  /** Lets a loader fetch a language that an element has asked for. */
  onWanted?: (language: string) => void;
}

const KEY = Symbol.for('fliperama.locales');

/** Global, so that a language file and the games find each other in any order, from any bundle. */
export const localeRegistry: Registry = ((globalThis as { [KEY]?: Registry })[KEY] ??= {
  locales: new Map(),
  listeners: new Set(),
});

/** A language tag in its standard form (`PT_br` is `pt-BR`), or `undefined` if it is none. */
export function canonicalLanguage(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Adds a language, or more texts to one. Games already on the page take it up at once. */
export function registerLocale(tag: string, locale: Locale): void {
  const language = canonicalLanguage(tag);
  if (!language) throw new RangeError(`"${tag}" is not a language tag such as "es" or "pt-BR".`);
  const merged = { ...localeRegistry.locales.get(language) };
  for (const section in locale) merged[section] = { ...merged[section], ...locale[section] };
  localeRegistry.locales.set(language, merged);
  localeRegistry.listeners.forEach((listener) => listener());
}

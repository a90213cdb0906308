import { isIntegerIn } from '../engine/json.js';

/** A text with `{placeholders}`, or one such text for each plural form of `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Messages<Key extends string = string> = { readonly [Each in Key]: Message };

/** The keys of an English dictionary, each open to any language's wording. */
export type Translation<English> = Messages<keyof English & string>;

export type Params = Readonly<Record<string, string | number>>;

/** Gives one of an element's texts in its language. */
export type Wording<Key extends string> = (key: Key, params?: Params) => string;

/** A game's built-in texts by language. English must be whole; it fills the others' gaps. */
export interface Dictionaries<Key extends string> {
  readonly en: Messages<Key>;
  readonly [language: string]: Partial<Messages<Key>>;
}

export const isMessage = (value: unknown): value is Message =>
  typeof value === 'string' ||
  (typeof (value as { other?: unknown } | null)?.other === 'string' &&
    Object.values(value as object).every((form) => typeof form === 'string'));

const numberFormats = new Map<string, Intl.NumberFormat>();
const pluralRules = new Map<string, Intl.PluralRules>();

function cached<Tool>(
  cache: Map<string, Tool>,
  language: string,
  Make: new (language: string) => Tool,
): Tool {
  if (!cache.has(language)) cache.set(language, new Make(language));
  return cache.get(language) as Tool;
}

/**
 * The first use of `Intl` costs a page more than a whole game's start. The built-in languages
 * don't need it for small whole numbers, which are all that a first screen usually has.
 */
const isPlain = (value: number, language: string): boolean =>
  /^(en(-[A-Z]+)?|pt-BR)$/.test(language) && isIntegerIn(value, 0, 999);

export const formatNumber = (value: number, language: string): string =>
  isPlain(value, language)
    ? `${value}`
    : cached(numberFormats, language, Intl.NumberFormat).format(value);

export const formatPercent = (share: number, locale: string): string =>
  // Only a perfect game shows as 100%.
  (share < 1 ? Math.min(share, 0.99) : 1).toLocaleString(locale, { style: 'percent' });

function pluralForm(count: number, language: string): Intl.LDMLPluralRule {
  if (!isPlain(count, language))
    return cached(pluralRules, language, Intl.PluralRules).select(count);
  return count === 1 || (count === 0 && language === 'pt-BR') ? 'one' : 'other';
}

/** @param locale Whose way of writing numbers to follow, if not the language's own. */
export function formatMessage(
  message: Message,
  params: Params,
  language: string,
  locale = language,
): string {
  const template =
    typeof message === 'string'
      ? message
      : (message[pluralForm(Number(params.count), language)] ?? message.other);
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    return typeof value === 'number' ? formatNumber(value, locale) : (value ?? placeholder);
  });
}

/** A text with `{placeholders}`, or one such text for each plural form of `{count}`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Messages<Key extends string = string> = { readonly [Each in Key]: Message };

/** The keys of an English dictionary, each open to any language's wording. */
export type Translation<English> = Messages<keyof English & string>;

export type Params = Readonly<Record<string, string | number>>;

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

export const formatNumber = (value: number, language: string): string =>
  cached(numberFormats, language, Intl.NumberFormat).format(value);

export function formatMessage(message: Message, params: Params, language: string): string {
  const template =
    typeof message === 'string'
      ? message
      : (message[cached(pluralRules, language, Intl.PluralRules).select(Number(params.count))] ??
        message.other);
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(params, name) ? params[name] : undefined;
    return typeof value === 'number' ? formatNumber(value, language) : (value ?? placeholder);
  });
}

import { isIntegerIn } from './json.js';
import { MAX_TEXT_LENGTH } from './limits.js';

/** One attribute, or the property of the same name: how it is read, and how to ask for it. */
export interface Option<Value> {
  /** The control that suits it. A `choice` has `choices`, and a `number` has `min` and `max`. */
  readonly kind?: 'switch' | 'number' | 'choice' | 'text' | 'list' | 'object' | 'function';
  /** What it does, in a line, for editors and forms. The games in dist/cdn leave it out. */
  readonly help?: string;
  readonly min?: number;
  readonly max?: number;
  /** The words that a `number` takes as well, such as `all`. */
  readonly words?: readonly string[];
  /** The value when the option is absent or refused. */
  readonly fallback: Value;
  /** The value when the option is absent, where that depends on the other values. */
  defaultFor?(values: Readonly<Record<string, unknown>>): Value;
  /** Reads a string or a typed value, or calls `refuse`. Its own results must parse unchanged. */
  parse(input: unknown): Value;
  /** The values that other options must have for this one to apply at all. */
  readonly needs?: Readonly<Record<string, string>>;
  /** Says why the option can't apply beside the other values, if it can't. */
  conflict?(values: Readonly<Record<string, unknown>>): string | undefined;
  /** Every value, when there are only a few. Editors offer them. */
  readonly choices?: readonly Value[];
  /** `false` for a property with no attribute. */
  readonly attribute?: false;
  /** The `game-error` code of a refusal, if it isn't `option`. */
  readonly code?: 'content';
  /** Whether two values differ only in looks, so that a game in play can go on under either. */
  same?(one: Value, other: Value, values?: Readonly<Record<string, unknown>>): boolean;
}

export type Options<Values> = { readonly [Name in keyof Values]: Option<Values[Name]> };
export type OptionTable = Readonly<Record<string, Option<unknown>>>;
export type ValuesOf<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Option<infer Value> ? Value : never;
};

/** What an option takes: its value, or whatever an attribute's text could stand for. */
type Input<Value> =
  | Value
  | string
  | number
  | null
  | (Value extends string ? boolean | readonly string[] : never)
  | (Value extends readonly (infer Item)[] ? readonly (string | number | Partial<Item>)[] : never);

/** Settings for some of these options, under their property names. */
export type Config<Values> = {
  readonly [Name in keyof Values]?: unknown extends Values[Name] ? unknown : Input<Values[Name]>;
};

export interface Problem {
  readonly code: 'option' | 'content';
  /** In English, for the console. */
  readonly message: string;
  /** What was thrown: a `RefusalError`, or any error that has only its words. */
  readonly error?: Error;
  /** Marks a doubt about input that was used all the same. */
  readonly isNotice?: true;
}

/** Refuses an option's input. `fix` says what to write instead. */
export function refuse(fix: string): never {
  throw new RangeError(fix);
}

export const attributeName = (property: string): string =>
  property.replace(/[A-Z]|\d+/g, (part) => `-${part.toLowerCase()}`);

/** Typed input without its case, outer spaces or full-width forms. Objects give no word at all. */
export const asWord = (input: unknown): string | undefined =>
  isScalar(input) ? String(input).normalize('NFKC').trim().toLowerCase() : undefined;

/** The same for a list, which may be typed with commas or given as an array. */
export const asList = (input: unknown): string | undefined =>
  Array.isArray(input) && input.every(isScalar) ? asWord(input.join()) : asWord(input);

const isScalar = (input: unknown): input is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof input);

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  fallback: NoInfer<Choice>,
): Option<Choice> {
  return {
    kind: 'choice',
    fallback,
    choices,
    parse: (input) =>
      choices.find((choice) => choice === asWord(input)) ?? refuse(`use ${choices.join(', ')}`),
  };
}

export function wholeNumber<Fallback extends number | null>(
  min: number,
  max: number,
  fallback: Fallback,
): Option<number | Fallback> {
  return {
    kind: 'number',
    min,
    max,
    fallback,
    parse(input) {
      const word = asWord(input) ?? '';
      // No exponents or separators: "1.000" is one here and a thousand there.
      const value = /^\+?\d+(\.00?)?$/.test(word) ? Number(word) : NaN;
      return isIntegerIn(value, min, max)
        ? value
        : refuse(`use a whole number from ${min} to ${max}`);
    },
  };
}

/** What a switch's input means, or `undefined` if it is no word for on or off. */
export function asSwitch(input: unknown): boolean | undefined {
  const word = asWord(input) ?? 'neither';
  if (/^(on|true|yes|)$/.test(word)) return true;
  return /^(off|false|no)$/.test(word) ? false : undefined;
}

export function toggle(fallback: boolean): Option<boolean> {
  return { kind: 'switch', fallback, parse: (input) => asSwitch(input) ?? refuse('use on or off') };
}

/** Free text. Blank text counts as absent. */
export function text(maxLength = MAX_TEXT_LENGTH): Option<string | null> {
  return {
    kind: 'text',
    max: maxLength,
    fallback: null,
    parse: (input) =>
      isScalar(input) && String(input).length <= maxLength
        ? String(input).trim() || null
        : refuse(`use text of at most ${maxLength} characters`),
  };
}

/** The first of an option's `needs` that these values don't meet. */
export const unmetNeed = (
  { needs = {} }: Option<unknown>,
  values: Readonly<Record<string, unknown>>,
): [string, string] | undefined =>
  Object.entries(needs).find(([name, value]) => values[name] !== value);

/** Says why an option can't apply beside these values, if it can't. */
export function conflictOf(
  option: Option<unknown>,
  values: Readonly<Record<string, unknown>>,
): string | undefined {
  const need = unmetNeed(option, values);
  return need ? `it needs ${quote(...need)}` : option.conflict?.(values);
}

/** Parses every option. Whatever is refused takes its fallback, and is listed with its cause. */
export function readOptions<Values>(
  options: Options<Values>,
  input: Readonly<Record<string, unknown>>,
): { values: Values; problems: Problem[] } {
  const entries = Object.entries(options as OptionTable);
  const values: Record<string, unknown> = {};
  const problems: Problem[] = [];
  const accepted: typeof entries = [];

  const reject = (name: string, option: Option<unknown>, error: Error): void => {
    const { fallback, code = 'option' } = option;
    const verb = code === 'content' ? 'refused' : 'ignored';
    values[name] = fallback;
    problems.push({
      code,
      error,
      get message() {
        return `${quote(name, input[name])} was ${verb}: ${error.message.replace(/\.?$/, '.')}`;
      },
    });
  };

  for (const [name, option] of entries) {
    values[name] = option.fallback;
    if (input[name] == null) continue;
    try {
      values[name] = option.parse(input[name]);
      accepted.push([name, option]);
    } catch (error) {
      reject(name, option, error as Error);
    }
  }
  for (const [name, option] of accepted) {
    const conflict = conflictOf(option, values);
    if (conflict) reject(name, option, new RangeError(conflict));
  }
  for (const [name, option] of entries) {
    const isSet = accepted.some(([each]) => each === name);
    if (option.defaultFor && !isSet) values[name] = option.defaultFor(values);
  }
  return { values: values as Values, problems };
}

function quote(name: string, input: unknown): string {
  if (!isScalar(input)) return attributeName(name);
  return `${attributeName(name)}="${String(input).replace(/^(.{40}).+/s, '$1…')}"`;
}

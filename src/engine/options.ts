import { isIntegerIn } from './json.js';
import { MAX_TEXT_LENGTH } from './limits.js';

/** How one attribute, or the property of the same name, is read. */
export interface Option<Value> {
  /** The value when the option is absent or refused. */
  readonly fallback: Value;
  /** Reads a string or a typed value, or calls `refuse`. Its own results must parse unchanged. */
  parse(input: unknown): Value;
  /** Says why the option can't apply beside the other values, if it can't. */
  conflict?(values: Readonly<Record<string, unknown>>): string | undefined;
  /** Every value, when there are only a few. Editors offer them. */
  readonly choices?: readonly Value[];
  /** `false` for a property with no attribute. */
  readonly attribute?: false;
  /** The `game-error` code of a refusal, if it isn't `option`. */
  readonly code?: 'content';
}

export type Options<Values> = { readonly [Name in keyof Values]: Option<Values[Name]> };
export type OptionTable = Readonly<Record<string, Option<unknown>>>;
export type ValuesOf<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Option<infer Value> ? Value : never;
};

export interface Problem {
  readonly code: 'option' | 'content';
  readonly message: string;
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

const isScalar = (input: unknown): input is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof input);

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  fallback: NoInfer<Choice>,
): Option<Choice> {
  return {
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
  return { fallback, parse: (input) => asSwitch(input) ?? refuse('use on or off') };
}

/** Free text. Blank text counts as absent. */
export function text(maxLength = MAX_TEXT_LENGTH): Option<string | null> {
  return {
    fallback: null,
    parse: (input) =>
      isScalar(input) && String(input).length <= maxLength
        ? String(input).trim() || null
        : refuse(`use text of at most ${maxLength} characters`),
  };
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

  const reject = (name: string, option: Option<unknown>, fix: string): void => {
    values[name] = option.fallback;
    problems.push({
      code: option.code ?? 'option',
      message: `${quote(name, input[name])} was ignored: ${fix}.`,
    });
  };

  for (const [name, option] of entries) {
    values[name] = option.fallback;
    if (input[name] == null) continue;
    try {
      values[name] = option.parse(input[name]);
      accepted.push([name, option]);
    } catch (error) {
      reject(name, option, (error as Error).message);
    }
  }
  for (const [name, option] of accepted) {
    const conflict = option.conflict?.(values);
    if (conflict) reject(name, option, conflict);
  }
  return { values: values as Values, problems };
}

function quote(name: string, input: unknown): string {
  if (!isScalar(input)) return attributeName(name);
  return `${attributeName(name)}="${String(input).replace(/^(.{40}).+/s, '$1…')}"`;
}

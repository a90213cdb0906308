import {
  attributeName,
  conflictOf,
  readOptions,
  unmetNeed,
  type Option,
  type OptionTable,
} from '../../engine/options.js';
import { METAS } from '../../entries/catalog/metas.js';
import type { GameSetup } from '../../publish/game-setup.js';

/** What only a page's own code has a use for. */
const FOR_PROGRAMMERS = [
  'disabled',
  'required',
  'remote',
  'register',
  'playerName',
  'prompts',
  'sendTo',
  'sendAs',
];

/** What is part of the sign-up form, and has no bearing without one. */
const IN_SIGN_UP = ['consent', 'privacyUrl'];

export interface Refusal {
  /** Whether the value itself is wrong, or only wrong beside another setting. */
  readonly kind: 'invalid' | 'conflict';
  /** The game's own words. */
  readonly fix: string;
}

/** One option of a game, as the author has it. */
export interface Setting {
  readonly name: string;
  readonly attribute: string;
  readonly option: Option<unknown>;
  /** The attribute's text, if it is set. */
  readonly typed: string | undefined;
  /** What the game makes of it. */
  readonly value: unknown;
  /** What the game would make of its absence. */
  readonly fallback: unknown;
  readonly isMain: boolean;
  /** It is held in milliseconds, and asked for in seconds. */
  readonly isDuration: boolean;
  readonly refusal: Refusal | undefined;
  /** Whether the game would take this text, beside the other settings. */
  accepts(typed: string): boolean;
}

export interface Settings {
  readonly settings: readonly Setting[];
  /** The author's attributes, less those that have no bearing on the game as it is set. */
  readonly attributes: GameSetup['attributes'];
}

/**
 * Reads an author's attributes as the game would, through its own table of options.
 * @param list As the game holds it, by its option's name. A long list takes a while to read, so it isn't read again.
 */
export function readSettings(
  table: OptionTable,
  { game, attributes }: GameSetup,
  list: Readonly<Record<string, unknown>>,
): Settings {
  const input = Object.keys(table).map((name) => [name, attributes[attributeName(name)]] as const);
  const read = Object.entries(list).map(([name, fallback]) => [
    name,
    { fallback, parse: () => fallback },
  ]);
  const withList: OptionTable = { ...table, ...Object.fromEntries(read) };
  const { values } = readOptions(withList, Object.fromEntries(input));
  const { mainSettings = [], content } = METAS[game] ?? {};
  const main = content?.kind === 'pairs' ? [...mainSettings, 'handIn'] : mainSettings;
  const rank = ({ name }: Setting): number =>
    main.includes(name) ? main.indexOf(name) : main.length;

  function refusalOf(name: string, option: Option<unknown>, typed: string): Refusal | undefined {
    try {
      const value = option.parse(typed);
      const fix = conflictOf(option, { ...values, [name]: value });
      return fix ? { kind: 'conflict', fix } : undefined;
    } catch (error) {
      return { kind: 'invalid', fix: (error as Error).message };
    }
  }

  const all = Object.entries(table)
    .filter(([, option]) => option.attribute !== false)
    .map(([name, option]): Setting => {
      const attribute = attributeName(name);
      const typed = attributes[attribute];
      return {
        name,
        attribute,
        option,
        typed,
        value: values[name],
        fallback: option.defaultFor?.(values) ?? option.fallback,
        isMain: main.includes(name),
        isDuration: !!METAS[game]?.durations?.includes(name),
        refusal: typed === undefined ? undefined : refusalOf(name, option, typed),
        accepts: (text) => !refusalOf(name, option, text),
      };
    });
  // A casino's settings wait out of sight while other rules are chosen.
  const idle = all.filter(
    ({ name, option }) => unmetNeed(option, values) ?? (IN_SIGN_UP.includes(name) && !values.ask),
  );

  return {
    settings: all
      .filter((setting) => !idle.includes(setting) && !FOR_PROGRAMMERS.includes(setting.name))
      .sort((one, other) => rank(one) - rank(other)),
    attributes: Object.fromEntries(
      Object.entries(attributes).filter(([name]) => !idle.some((each) => each.attribute === name)),
    ),
  };
}

/** What a setting can't work without, and so switches on with itself. */
const NEEDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  history: { persist: '' },
  repeat: { persist: '', rounds: '1' },
  // A phone may reload the game while its pupil looks for the class's chat.
  handIn: { persist: '' },
};

/** Only a game that doesn't end by itself needs a last round to be handed in. */
export const needsOf = ({ name, accepts }: Setting): GameSetup['attributes'] => ({
  ...NEEDS[name],
  ...(name === 'handIn' && !accepts('') && { rounds: '1' }),
});

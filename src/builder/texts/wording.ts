import { RefusalError } from '../../engine/refusal-error.js';
import type { SettingTexts, StarterTexts } from '../../games/meta.js';
import { canonicalLanguage } from '../../language/locale-registry.js';
import { formatMessage, type Params } from '../../language/messages.js';
import { texts as content } from '../../locales/en/shared.refusals.js';
import { WORD_GAMES, type Fit } from '../model/fit.js';
import { firstRecipeFor, gameTexts, starterTexts } from '../model/starters.js';
import { page } from './en/page.js';
import { reading } from './en/reading.js';
import { refusals } from './en/refusals.js';
import { settings } from './en/settings.js';
import { translations, type WholeTranslation } from './translation.js';

export type TextKey = keyof typeof page;

/** Where `reading` lacks a code, the importer's own message is shown. */
export const ENGLISH: WholeTranslation = { page, settings, refusals, reading, content, games: {} };

/** The titles that a draft may have come with, in any language that the builder has spoken. */
export const sampleTitles = (starter: string): (string | undefined)[] =>
  [ENGLISH, ...Object.values(translations)].flatMap(({ games }) =>
    [starter, firstRecipeFor('pairs')].map(
      (each) => starterTexts(each, games)?.attributes?.heading,
    ),
  );

/** A language's name, as a list in another language would show it. */
export function languageName(tag: string, language: string): string {
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const name = names.of(canonicalLanguage(tag)?.replace(/-[a-z]-.*/, '') ?? 'und') ?? tag;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** A refusal or a doubt of the importer or of an output, whose own `message` is in English. */
interface Coded {
  readonly message?: string;
  readonly code?: unknown;
  readonly params?: object;
}

const MOST_NAMED = 8;

/** The first few of some names, for a sentence. */
export const nameSome = (names: readonly (string | number)[], most = MOST_NAMED): string =>
  names.slice(0, most).join(', ') + (names.length > most ? '…' : '');

/** The builder's words in one language. */
export class Wording {
  readonly #own: WholeTranslation;

  constructor(readonly language: string) {
    this.#own = translations[language] ?? ENGLISH;
  }

  readonly text = (key: TextKey, params: Params = {}): string =>
    formatMessage(this.#own.page[key] ?? page[key], params, this.language);

  setting(game: string, name: string): SettingTexts | undefined {
    const texts =
      gameTexts(game, this.#own.games)?.settings?.[name] ??
      this.#own.settings[name] ??
      ENGLISH.settings[name];
    if (name !== 'games' || !texts) return texts;
    const names = WORD_GAMES.map((each) => [each, this.starter(each)?.name]);
    return { ...texts, values: Object.fromEntries(names) };
  }

  starter(id: string): StarterTexts | undefined {
    return starterTexts(id, this.#own.games);
  }

  /** What keeps a game from using the whole of a list, if anything does. */
  describeFit({ unusable, min, max }: Fit): string | undefined {
    if (max) return this.text('takesAtMost', { count: max });
    if (min) return this.text(unusable.length ? 'tooFewUsable' : 'needsAtLeast', { count: min });
    if (unusable.length === 0) return undefined;
    const rows = nameSome(unusable.map((index) => index + 1));
    return this.text('cantUse', { count: unusable.length, rows });
  }

  /** Words why a game refuses its content. The table shows at which row. */
  explainContent(error: Error): string {
    const template = error instanceof RefusalError && this.#own.content[error.code];
    return template
      ? formatMessage(template, error.params, this.language)
      : this.text('refused', { fix: error.message });
  }

  /** Words an output's refusal or notice. */
  explain(problem: Coded): string {
    return this.#word(problem, 'refusals');
  }

  /** Words the importer's refusal or doubt. */
  explainReading(problem: Coded): string {
    return this.#word(problem, 'reading');
  }

  #word({ code, params = {}, message }: Coded, section: 'refusals' | 'reading'): string {
    const template = this.#own[section][String(code)] ?? ENGLISH[section][String(code)];
    if (!template) return message ?? String(code);
    const written = Object.entries(params).map(([name, value]: [string, unknown]) => [
      name,
      Array.isArray(value) ? value.join(', ') : value,
    ]);
    return formatMessage(template, Object.fromEntries(written), this.language);
  }

  /** A time of today's, or else a day. */
  date(time: number, withTime = false): string {
    const date = new Date(time);
    const isToday = date.toDateString() === new Date().toDateString();
    const locale = navigator.language.startsWith(this.language.slice(0, 2))
      ? navigator.language
      : this.language;
    const clock = date.toLocaleTimeString(locale, { timeStyle: 'short' });
    if (isToday) return this.text('today', { clock });
    return date.toLocaleString(locale, {
      dateStyle: 'medium',
      timeStyle: withTime ? 'short' : undefined,
    });
  }

  languageName(tag: string): string {
    return languageName(tag, this.language);
  }
}

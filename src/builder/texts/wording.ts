import { RefusalError } from '../../engine/options.js';
import type { SettingTexts, StarterTexts } from '../../games/meta.js';
import { canonicalLanguage } from '../../language/locale-registry.js';
import { formatMessage, type Message, type Params } from '../../language/messages.js';
import { texts as enContent } from '../../locales/en/shared.refusals.js';
import { texts as ptContent } from '../../locales/pt-BR/shared.refusals.js';
import { WORD_GAMES, type Fit } from '../model/fit.js';
import { firstRecipeFor, gameTexts, starterTexts } from '../model/starters.js';
import { page as enPage } from './en/page.js';
import { reading as enReading } from './en/reading.js';
import { refusals as enRefusals } from './en/refusals.js';
import { settings as enSettings } from './en/settings.js';
import { page as ptPage } from './pt-BR/page.js';
import { reading as ptReading } from './pt-BR/reading.js';
import { refusals as ptRefusals } from './pt-BR/refusals.js';
import { settings as ptSettings } from './pt-BR/settings.js';

export type TextKey = keyof typeof enPage;

interface Dictionary {
  readonly page: Readonly<Record<TextKey, Message>>;
  readonly settings: Readonly<Record<string, SettingTexts>>;
  readonly refusals: Readonly<Record<string, string>>;
  readonly content: Readonly<Partial<Record<string, Message>>>;
  /** Where a code is missing, the importer's own English message is shown. */
  readonly reading: Readonly<Record<string, string>>;
}

export const DICTIONARIES = {
  en: {
    page: enPage,
    settings: enSettings,
    refusals: enRefusals,
    content: enContent,
    reading: enReading,
  },
  'pt-BR': {
    page: ptPage,
    settings: ptSettings,
    refusals: ptRefusals,
    content: { ...enContent, ...ptContent },
    reading: ptReading,
  },
} satisfies Record<string, Dictionary>;

export type Language = keyof typeof DICTIONARIES;

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', 'pt-BR': 'Português' };

/** The titles that a draft may have come with, in any of the builder's languages. */
export const sampleTitles = (starter: string): (string | undefined)[] =>
  Object.keys(DICTIONARIES).flatMap((language) =>
    [starter, firstRecipeFor('pairs')].map(
      (each) => starterTexts(each, language)?.attributes?.heading,
    ),
  );

/** The first of these language tags that the builder speaks, or else English. */
export const pickLanguage = (tags: readonly (string | null | undefined)[]): Language =>
  /^pt/i.test(tags.find((tag) => /^(en|pt)\b/i.test(tag ?? '')) ?? '') ? 'pt-BR' : 'en';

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
  readonly #dictionary: Dictionary;

  constructor(readonly language: Language) {
    this.#dictionary = DICTIONARIES[language];
  }

  readonly text = (key: TextKey, params: Params = {}): string =>
    formatMessage(this.#dictionary.page[key], params, this.language);

  setting(game: string, name: string): SettingTexts | undefined {
    const texts =
      gameTexts(game, this.language)?.settings?.[name] ?? this.#dictionary.settings[name];
    if (name !== 'games' || !texts) return texts;
    const names = WORD_GAMES.map((each) => [each, this.starter(each)?.name]);
    return { ...texts, values: Object.fromEntries(names) };
  }

  starter(id: string): StarterTexts | undefined {
    return starterTexts(id, this.language);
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
    const template = error instanceof RefusalError && this.#dictionary.content[error.code];
    return template
      ? formatMessage(template, error.params, this.language)
      : this.text('refused', { fix: error.message });
  }

  /** Words an output's refusal or notice. */
  explain(problem: Coded): string {
    return this.#word(problem, this.#dictionary.refusals);
  }

  /** Words the importer's refusal or doubt. */
  explainReading(problem: Coded): string {
    return this.#word(problem, this.#dictionary.reading);
  }

  #word({ code, params = {}, message }: Coded, templates: Dictionary['reading']): string {
    const template = templates[String(code)];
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

  /** A language's name, as a list would show it. */
  languageName(tag: string): string {
    const names = new Intl.DisplayNames(this.language, { type: 'language' });
    const name = names.of(canonicalLanguage(tag)?.replace(/-[a-z]-.*/, '') ?? 'und') ?? tag;
    return name.charAt(0).toLocaleUpperCase(this.language) + name.slice(1);
  }
}

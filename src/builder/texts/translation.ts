import { LANGUAGES } from '../../entries/catalog/names.js';
import type { BuilderTexts, SettingTexts } from '../../games/meta.js';
import { matchLanguage } from '../../language/language-match.js';
import { canonicalLanguage } from '../../language/locale-registry.js';
import type { Messages } from '../../language/messages.js';
import { runScript } from '../../publish/run-script.js';

/** The builder's own words in a language. English stands in for any that is missing. */
export interface Translation {
  readonly page: Messages;
  readonly settings: Readonly<Record<string, SettingTexts>>;
  readonly refusals: Messages;
  readonly reading: Messages;
}

/** The build adds why the games refuse content, and each game's words by its tag. */
export interface WholeTranslation extends Translation {
  readonly content: Messages;
  readonly games: Readonly<Record<string, BuilderTexts>>;
}

const page = globalThis as { fliperamaBuilderTexts?: Record<string, WholeTranslation> };

/** The languages that have been fetched. Each one's script adds itself. */
export const translations = (page.fliperamaBuilderTexts ??= {});

/** Says whether the language is here. It is a classic script, which a page on a disk can load. */
export async function loadTranslation(language: string): Promise<boolean> {
  if (language === 'en' || translations[language]) return true;
  await runScript(`builder/texts/${language}.js`);
  return language in translations;
}

/** The builder's language for the first of these tags that it speaks, or else English. */
export const pickLanguage = (tags: readonly (string | null | undefined)[]): string =>
  tags.flatMap((tag) => matchLanguage(canonicalLanguage(tag ?? '') ?? '', LANGUAGES))[0] ?? 'en';

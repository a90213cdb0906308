import { LANGUAGES } from './names.js';

/** The language nearest to a `lang` value, unless that is English. */
export function translatedLanguage(lang: string): string | undefined {
  const primary = lang.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((each) => each !== 'en' && each.split('-')[0] === primary);
}

/** The file, relative to `dist/cdn`, of the language nearest to a `lang` value, if it needs one. */
export function localeFile(lang: string): string | undefined {
  const code = translatedLanguage(lang);
  return code && `locales/${code}.js`;
}

import { LANGUAGES } from './names.js';

/** The file, relative to `dist/cdn`, of the language nearest to a `lang` value, if it needs one. */
export function localeFile(lang: string): string | undefined {
  const primary = lang.trim().toLowerCase().split(/[-_]/)[0];
  const code = LANGUAGES.find((each) => each !== 'en' && each.split('-')[0] === primary);
  return code && `locales/${code}.js`;
}

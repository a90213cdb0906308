/** Written into the bundle by the build: the codes of the files in `locales/`. */
declare const LANGUAGES: readonly string[];

/** The file, relative to `dist/cdn`, of the language nearest to a `lang` value, if there is one. */
export function localeFile(lang: string): string | undefined {
  const primary = lang.trim().toLowerCase().split(/[-_]/)[0];
  const code = LANGUAGES.find((each) => each.split('-')[0] === primary);
  return code && `locales/${code}.js`;
}

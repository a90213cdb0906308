// The builder's languages. Each is gathered from the builder, the games and their refusals.
import { existsSync } from 'node:fs';
import { evaluate, GAMES, LANGUAGES } from './catalog.js';

/** Each language but English, by its code. */
export function readTranslations() {
  const read = (file, name) => (existsSync(`src/${file}`) ? `require('./${file}').${name}` : '{}');
  const games = (code) =>
    GAMES.map(
      (tag) =>
        `'${tag}': ${read(`games/${tag}/builder-translations.ts`, 'translations')}['${code}']`,
    );
  const languages = LANGUAGES.filter((code) => code !== 'en').map(
    (code) => `'${code}': {
      page: {}, settings: {}, refusals: {}, reading: {},
      ...${read(`builder/texts/${code}.ts`, 'texts')},
      content: ${read(`locales/${code}/shared.refusals.ts`, 'texts')},
      games: {${games(code)}},
    }`,
  );
  return evaluate(`{${languages}}`);
}

/** Writes each as the script that `src/builder/texts/translation.ts` fetches. */
export const builderTranslations = () => ({
  name: 'builder-translations',
  generateBundle() {
    for (const [code, texts] of Object.entries(readTranslations())) {
      const source = `fliperamaBuilderTexts['${code}']=${JSON.stringify(texts)};\n`;
      this.emitFile({ type: 'asset', fileName: `texts/${code}.js`, source });
    }
  },
});

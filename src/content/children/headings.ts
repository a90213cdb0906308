import { asWord } from '../../engine/options.js';
import { nearestLang } from '../../language/nearest-lang.js';

/** What people call the two columns, in the languages of the games. */
const SIDE =
  /^(term|definition|word|translation|meaning|front|back|question|answer|picture|image|termo|definição|palavra|tradução|significado|frente|verso|pergunta|resposta|término|definición|palabra|traducción|pregunta|respuesta|terme|définition|mot|traduction|réponse|begriff|wort|übersetzung|bedeutung|frage|antwort|termine|definizione|parola|traduzione|domanda|risposta|woord|vertaling|vraag|antwoord|słowo|tłumaczenie|pytanie|odpowiedź|kelime|çeviri|soru|cevap|単語|意味|問題|答え|单词|释义|问题|答案|كلمة|ترجمة|سؤال|جواب)s?:?$/;
const SPARE = /^(#|no\.?|nr\.?|n°|notes?|comments?|examples?|tags?|notas?|notizen|remarques?)$/;

/** What each language calls itself. `Intl` knows what it calls the others. */
const OWN_NAMES: Readonly<Record<string, string>> = {
  ar: 'العربية',
  cs: 'čeština',
  da: 'dansk',
  de: 'deutsch',
  el: 'ελληνικά',
  en: 'english',
  es: 'español',
  fi: 'suomi',
  fr: 'français',
  he: 'עברית',
  it: 'italiano',
  ja: '日本語',
  ko: '한국어',
  la: 'latina',
  nb: 'norsk',
  nl: 'nederlands',
  pl: 'polski',
  pt: 'português',
  ru: 'русский',
  sv: 'svenska',
  tr: 'türkçe',
  uk: 'українська',
  zh: '中文',
};
export const LANGUAGE_CODES = Object.keys(OWN_NAMES);

export interface Heading {
  /** The language that each cell names, if it names one. */
  readonly languages: readonly (string | undefined)[];
  /** Whether the row could also be a pair, so that the author should hear of the choice. */
  readonly isDoubtful: boolean;
}

/** Whether a column with this heading holds one side of the pairs. */
export const isSide = (heading: string): boolean => SIDE.test(asWord(heading) ?? '');

/** Whether a column with this heading holds something other than faces. */
export const isSpare = (heading: string | undefined): boolean => SPARE.test(asWord(heading) ?? '');

/** The languages that some words name: in English, in one that is `spoken` or in one of their own. */
export function namedLanguages(
  texts: readonly string[],
  spoken: readonly (string | undefined)[],
): (string | undefined)[] {
  const words = texts.map((text) => text.normalize().trim().toLowerCase());
  const own = words.map((word) => LANGUAGE_CODES.find((code) => OWN_NAMES[code] === word));
  const namers = LANGUAGE_CODES.filter((code) => ['en', ...spoken, ...own].includes(code)).map(
    (code) => new Intl.DisplayNames(code, { type: 'language' }),
  );
  const names = LANGUAGE_CODES.map((code) => namers.map((namer) => namer.of(code)?.toLowerCase()));
  return words.map(
    (word, index) => own[index] ?? LANGUAGE_CODES.find((_, at) => names[at]?.includes(word)),
  );
}

/** Recognises a heading that was typed like any other row, such as "English | Deutsch". */
export function asHeading(texts: readonly string[], host: Element): Heading | undefined {
  const page = nearestLang(host).slice(0, 2).toLowerCase();
  const languages = namedLanguages(texts, [page]);
  // Two names of one language are a translation.
  const languageCount = new Set(languages.filter(Boolean)).size;
  const sideCount = texts.filter(isSide).length;
  if (languageCount + sideCount < 2) return undefined;
  // "Front" and "back" may be opposites, and "word" and "palavra" a translation.
  return { languages, isDoubtful: languageCount === 0 };
}

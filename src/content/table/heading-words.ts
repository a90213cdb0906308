import { asWord } from '../../engine/options.js';
import type { TableRow } from './rows.js';

/**
 * What people call columns, in the languages of the games. The narrowest come first: a "prize code"
 * is a code, and a "wrong answer" is wrong.
 */
const TOPICS = {
  wrong:
    'wrong|incorrect[ae]?|distractor|errad[ao]|incorreta|distrator|errónea|mauvaise|fausse|distracteur|falsche?|sbagliat[ae]|errat[ae]|foute?|onjuiste?|błędn[ae]|zł[ae]|niepoprawn[ae]|yanlış|誤答|不正解|間違い|错误(答案|选项)?|干扰项|خاطئة|خطأ',
  accept:
    'accept(ed|ée?|er)?|alternat(e|ive)|variante?|aceit(a|ar|o)|acepta(da|r)|akzeptiert|alternativen|accettat[ae]|geaccepteerd|alternatief|akceptowan[ae]|kabul|alternatif|別解|其他答案|可接受(答案)?|مقبولة|بديلة',
  note: 'note|comment|example|explanation|feedback|nota|obs|observaç(ão|ões)|exemplo|explicação|ejemplo|explicación|remarque|exemple|explication|notiz(en)?|anmerkung|beispiel|erklärung|esempio|spiegazione|opmerking|notitie|uitleg|uwag[ai]|notatka|wyjaśnienie|not(lar)?|açıklama|メモ|備考|解説|备注|解析|ملاحظة|ملاحظات|شرح',
  image:
    'image|picture|photo|img|icon|imagem|imagen|foto|figura|bild|immagine|afbeelding|obraz|resim|画像|图片|صورة',
  audio: 'audio|sound|áudio|som|sonido|suono|geluid|dźwięk|ses|音声|音频|صوت',
  weight:
    'weight|chance|odds|probability|peso|probabilidade?|poids|probabilité|gewicht(ung)?|wahrscheinlichkeit|probabilità|kans|waga|szansa|ağırlık|olasılık|確率|权重|概率|وزن|%',
  code: 'code|coupon|voucher|cupom|cupão|cupón|c[óo]digo|gutschein(code)?|codice|kod|kupon|クーポン|优惠码|قسيمة',
  outcome:
    'outcome|result|win|winner|winning|resultado|ganha|gana|résultat|gagnant|ergebnis|esito|risultato|resultaat|wynik|sonuç|結果|结果|نتيجة',
  color: 'colou?r|cor|couleur|farbe|colore|kleur|kolor|renk|色|颜色|لون',
  prize:
    'prize|reward|slice|symbol|pr[êée]mio|brinde|símbolo|lot|prix|preis|gewinn|prijs|nagroda|ödül|賞品|奖品|جائزة',
  surname:
    '(last|family|sur) ?name|sobrenome|apellido|nom de famille|nachname|familienname|cognome|achternaam|nazwisko|soyadı?|姓|اللقب',
  forename: '(first|given|middle|fore) ?name|primeiro nome|prénom|vorname|voornaam|imię|adı|名',
  name: 'name|student|pupil|participante?|label|texto?|item|nome|aluno|nombre|alumno|nom|élève|namen|schüler|naam|isim|ad|名前|姓名|اسم|الاسم',
  side: 'term[eo]?|definition|word|translation|meaning|front|back|question|answer|country|capital|clue|hint|solution|concept|description|phrase|sentence|verbo?|synonym|antonym|opposite|definição|palavra|tradução|significado|frente|verso|pergunta|resposta|país|dica|conceito|descrição|frase|sinônimo|antônimo|término|definición|palabra|traducción|pregunta|respuesta|définition|mot|traduction|réponse|recto|pays|capitale|begriff|wort|übersetzung|bedeutung|frage|antwort(en)?|vorderseite|rückseite|hauptstadt|termine|definizione|parola|traduzione|domanda|rispost[ae]|woord|vertaling|vraag|antwoord(en)?|słowo|tłumaczenie|pytanie|odpowiedź|odpowiedzi|kelime|çeviri|soru|cevap(lar)?|単語|意味|問題|答え|正解|单词|释义|问题|(正确)?答案|(ال)?(كلمة|ترجمة|سؤال|جواب|إجابة)',
  spare: '#|id|guid|no|nr|n°|number|número|row|index|tag|deck',
};

export type Topic = keyof typeof TOPICS;

const PATTERNS = Object.entries(TOPICS).map(
  ([topic, words]) => [topic as Topic, new RegExp(`^(${words})s?$`)] as const,
);
/** Words that only qualify another, as in "Correct answer", "Win/loss" or "URL da imagem". */
const FILLER =
  /^(url|link|file|in|of|or|the|your|first|full|promo|discount|loss|lose|also|option(al|s)?|choice|correct[ae]?|right|correta|certa|richtige|bonne|também|también|aussi|auch|anche|ook|d[aeo]|em|en|ou|perde|[a-d])$/;
const MAX_WORDS = 4;
const MAX_LENGTH = 200;
const LANGUAGES = 'ar cs da de el en es fi fr he it ja ko la nb nl no pl pt ru sv tr uk zh'.split(
  ' ',
);

let languagesByName: Map<string | undefined, string> | undefined;

/** The language that a word names, in any of the languages. */
function languageOf(word: string): string | undefined {
  languagesByName ??= new Map(
    LANGUAGES.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
      return LANGUAGES.map((code) => [asWord(names.of(code)), code] as const);
    }),
  );
  return languagesByName.get(word);
}

const topicOf = (...words: string[]): Topic | undefined =>
  PATTERNS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];

/** What a heading cell says of its column. */
export interface Meaning {
  readonly topic?: Topic;
  readonly lang?: string;
}

/** A heading may have several words, such as "English word" or "Wrong 2", so long as each is known. */
export const meaningsOf = (row: TableRow): Meaning[] =>
  Array.from(row.cells, (cell): Meaning => {
    const all = asWord(cell?.text?.slice(0, MAX_LENGTH))?.match(/[\p{L}\p{M}°]+|[#%]/gu) ?? [];
    const whole = topicOf(all.join(' '));
    // "10%" is a prize, and "#1" a rank.
    if (all.length > MAX_WORDS || /\d ?%|# ?\d/.test(cell?.text ?? '')) return {};
    if (whole) return { topic: whole };
    const words = all.filter((word) => !FILLER.test(word));
    if (!words.every((word) => topicOf(word) ?? languageOf(word))) return {};
    const lang = words.map(languageOf).find(Boolean);
    return { topic: topicOf(...words) ?? (lang ? 'side' : undefined), lang };
  });

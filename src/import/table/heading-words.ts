import { asWord } from '../../engine/options.js';
import {
  isSide,
  isSpare,
  LANGUAGE_CODES,
  namedLanguages,
} from '../../content/children/headings.js';
import type { Row } from '../grid.js';

/** What a heading may say beyond the words that a game knows from its own children. */
const TOPICS = {
  image:
    /^(image|picture|photo|img|icon|imagem|imagen|imagens|foto|figura|bild|immagine|afbeelding|obraz|resim|画像|图片|صورة)s?$/,
  audio: /^(audio|sound|áudio|som|sonido|suono|geluid|dźwięk|音声|音频|صوت)s?$/,
  weight:
    /^(weight|chance|odds|probability|peso|probabilidade|probabilidad|poids|probabilité|gewicht|gewichtung|wahrscheinlichkeit|probabilità|kans|waga|szansa|ağırlık|olasılık|確率|权重|概率|وزن|%)s?$/,
  code: /^(code|coupon|voucher|cupom|cupão|cupón|código|codigo|gutschein|gutscheincode|codice|kod|kupon|クーポン|优惠码|قسيمة)s?$/,
  outcome:
    /^(outcome|result|win|winner|winning|resultado|ganha|gana|résultat|gagnant|ergebnis|esito|risultato|resultaat|wynik|sonuç|結果|结果|نتيجة)s?$/,
  color: /^(colou?r|cor|couleur|farbe|colore|kleur|kolor|renk|色|颜色|لون)s?$/,
  prize:
    /^(prize|reward|slice|symbol|prêmio|prémio|premio|brinde|símbolo|lot|prix|preis|gewinn|prijs|nagroda|ödül|賞品|奖品|جائزة)s?$/,
  name: /^(name|student|pupil|participant|label|text|item|nome|aluno|participante|texto|nombre|alumno|nom|prénom|élève|namen|vorname|schüler|naam|imię|isim|名前|姓名|اسم)s?$/,
  side: /^(country|capital|clue|hint|solution|concept|description|phrase|sentence|verb|synonym|antonym|opposite|país|dica|conceito|descrição|frase|verbo|sinônimo|antônimo|vorderseite|rückseite|recto)s?$/,
  spare: /^(id|nº|no|number|número|row|index|obs|observaç(ão|ões)|exemplos?)$/,
};

export type Topic = keyof typeof TOPICS;

/** A "prize code" is a code. */
const NARROWEST_FIRST = Object.keys(TOPICS) as Topic[];

/** What a heading cell says of its column. */
export interface Meaning {
  readonly topic?: Topic;
  readonly lang?: string;
}

/** Words that only qualify another, as in "Coupon code", "Win/loss" or "URL da imagem". */
const FILLER =
  /^(url|link|file|in|of|or|the|first|full|promo|discount|loss|lose|d[aeo]|em|en|ou|perde|[ab12])$/;
const MAX_WORDS = 4;

function topicOf(word: string): Topic | undefined {
  const own = NARROWEST_FIRST.find((topic) => TOPICS[topic].test(word));
  return own ?? (isSpare(word) ? 'spare' : isSide(word) ? 'side' : undefined);
}

/** A heading may have several words, such as "English word", so long as each is known. */
export function meaningsOf(row: Row): Meaning[] {
  const phrases = row.cells.map(({ text }) => {
    const words = asWord(text)?.match(/[\p{L}\p{M}\p{N}°]+|[#%]/gu) ?? [];
    return words.length > MAX_WORDS ? [] : words.filter((word) => !FILLER.test(word));
  });
  const all = phrases.flat();
  const languages = namedLanguages(all, LANGUAGE_CODES);
  const languageOf = (word: string): string | undefined => languages[all.indexOf(word)];

  return phrases.map((words) => {
    if (!words.every((word) => topicOf(word) ?? languageOf(word))) return {};
    const lang = words.map(languageOf).find(Boolean);
    const named = words.map(topicOf);
    const topic = NARROWEST_FIRST.find((each) => named.includes(each));
    return { topic: topic ?? (lang ? 'side' : undefined), lang };
  });
}

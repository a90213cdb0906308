import { asWord } from '../../engine/options.js';

const IMAGE_FILE = /^data:image\/|\.(a?png|jpe?g|gif|webp|avif|svg|bmp)([?#]\S*)?$/i;
const AUDIO_FILE = /^data:audio\/|\.(mp3|wav|og[ag]|opus|m4a|aac|flac|webm)([?#]\S*)?$/i;
const FORMULA_ERROR = /^#(N\/[AD]|NV|DIV\/0!|[A-ZÉ]{3,7}[!?])$/;
const TOTAL =
  /^((grand )?totals?|total geral|totale|totaal|sum|soma|suma|summe|gesamt|razem|toplam|合計|合计):?$/i;
const WIN =
  /^(win|wins|won|winner|yes|y|true|1|ganha|ganhou|vitória|sim|verdadeiro|gana|sí|si|verdadero|gagné|gagnant|oui|vrai|gewinn|ja|wahr|vincita|sì|vero|winst|wygrana|tak|evet)$/;
const LOSS =
  /^(loss|lose|loses|lost|loser|no|n|false|0|perde|perdeu|perda|derrota|não|nao|falso|pierde|perdu|perdant|non|faux|niete|verlust|nein|falsch|perdita|verlies|nee|przegrana|nie|hayır)$/;

export const isAbsolute = (text: string): boolean => /^(https?:\/\/|data:\w+\/)/i.test(text);
export const isFormulaError = (text: string): boolean => FORMULA_ERROR.test(text);
export const isTotal = (text: string): boolean => TOTAL.test(text);
export const isImageFile = (text: string): boolean => IMAGE_FILE.test(text);
export const isAudioFile = (text: string): boolean => AUDIO_FILE.test(text);

export function outcomeOf(text: string): 'win' | 'loss' | undefined {
  const word = asWord(text)?.replace(/[.!]$/, '') ?? '';
  return WIN.test(word) ? 'win' : LOSS.test(word) ? 'loss' : undefined;
}

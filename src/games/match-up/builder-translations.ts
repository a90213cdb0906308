// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'صِل الأزواج',
    summary: 'صِل كل كلمة بنصفها الآخر.',
    settings: { rounds: { label: 'اللوحات', unset: 'القائمة كلها' } },
  },
  de: {
    name: 'Zuordnen',
    summary: 'Jedem Wort sein Gegenstück zuordnen.',
    settings: { rounds: { label: 'Spielfelder', unset: 'Die ganze Liste' } },
  },
  es: {
    name: 'Une las parejas',
    summary: 'Encaja cada palabra con su otra mitad.',
    settings: { rounds: { label: 'Tableros', unset: 'Toda la lista' } },
  },
  fr: {
    name: 'Les paires',
    summary: 'Reliez chaque mot à son autre moitié.',
    settings: { rounds: { label: 'Plateaux', unset: 'Toute la liste' } },
  },
  it: {
    name: 'Abbina le coppie',
    summary: 'Unisci ogni parola alla sua metà.',
    settings: { rounds: { label: 'Tabelloni', unset: 'Tutto l’elenco' } },
  },
  ja: {
    name: 'ペア合わせ',
    summary: '単語とその相手をつなげる。',
    settings: { rounds: { label: 'ボード数', unset: 'リスト全体' } },
  },
  nl: {
    name: 'Koppelen',
    summary: 'Koppel elk woord aan zijn andere helft.',
    settings: { rounds: { label: 'Borden', unset: 'De hele lijst' } },
  },
  pl: {
    name: 'Dopasuj pary',
    summary: 'Dopasuj każde słowo do jego drugiej połowy.',
    settings: { rounds: { label: 'Plansze', unset: 'Cała lista' } },
  },
  'pt-BR': {
    name: 'Ligue os pares',
    summary: 'Encaixe cada palavra na sua outra metade.',
    settings: { rounds: { label: 'Tabuleiros', unset: 'A lista inteira' } },
  },
  tr: {
    name: 'Eşleştir',
    summary: 'Her kelimeyi diğer yarısıyla birleştir.',
    settings: { rounds: { label: 'Tahta sayısı', unset: 'Bütün liste' } },
  },
  'zh-CN': {
    name: '配对',
    summary: '把每个词和它的另一半拼在一起。',
    settings: { rounds: { label: '盘数', unset: '整份列表' } },
  },
};

// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'كلمات متقاطعة',
    summary: 'اكتب كل كلمة من تلميحها.',
    settings: {
      words: { label: 'أقصى عدد للكلمات في اللغز' },
      rounds: { label: 'الألغاز', unset: 'القائمة كلها' },
    },
  },
  de: {
    name: 'Kreuzworträtsel',
    summary: 'Jedes Wort nach seinem Hinweis eintragen.',
    settings: {
      words: { label: 'Höchstzahl der Wörter pro Rätsel' },
      rounds: { label: 'Rätsel', unset: 'Die ganze Liste' },
    },
  },
  es: {
    name: 'Crucigrama',
    summary: 'Escribe cada palabra a partir de su pista.',
    settings: {
      words: { label: 'Máximo de palabras por cuadrícula' },
      rounds: { label: 'Cuadrículas', unset: 'Toda la lista' },
    },
  },
  fr: {
    name: 'Mots croisés',
    summary: 'Écrivez chaque mot d’après sa définition.',
    settings: {
      words: { label: 'Maximum de mots par grille' },
      rounds: { label: 'Grilles', unset: 'Toute la liste' },
    },
  },
  it: {
    name: 'Cruciverba',
    summary: 'Scrivi ogni parola dalla sua definizione.',
    settings: {
      words: { label: 'Massimo di parole per schema' },
      rounds: { label: 'Schemi', unset: 'Tutto l’elenco' },
    },
  },
  ja: {
    name: 'クロスワード',
    summary: 'ヒントから単語を書き入れる。',
    settings: {
      words: { label: '1つのパズルの最大単語数' },
      rounds: { label: 'パズルの数', unset: 'リスト全体' },
    },
  },
  nl: {
    name: 'Kruiswoord',
    summary: 'Vul elk woord in bij zijn omschrijving.',
    settings: {
      words: { label: 'Maximum aantal woorden per puzzel' },
      rounds: { label: 'Puzzels', unset: 'De hele lijst' },
    },
  },
  pl: {
    name: 'Krzyżówka',
    summary: 'Wpisz każde słowo według wskazówki.',
    settings: {
      words: { label: 'Najwięcej słów w łamigłówce' },
      rounds: { label: 'Łamigłówki', unset: 'Cała lista' },
    },
  },
  'pt-BR': {
    name: 'Palavras cruzadas',
    summary: 'Escreva cada palavra a partir da dica.',
    settings: {
      words: { label: 'Máximo de palavras por grade' },
      rounds: { label: 'Grades', unset: 'A lista inteira' },
    },
  },
  tr: {
    name: 'Kare bulmaca',
    summary: 'Her kelimeyi ipucundan bul ve yaz.',
    settings: {
      words: { label: 'Bir bulmacadaki en fazla kelime' },
      rounds: { label: 'Bulmaca sayısı', unset: 'Bütün liste' },
    },
  },
  'zh-CN': {
    name: '填字游戏',
    summary: '根据提示填出每个词。',
    settings: {
      words: { label: '每个字谜最多的词数' },
      rounds: { label: '字谜数', unset: '整份列表' },
    },
  },
};

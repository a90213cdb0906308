// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'البحث عن الكلمات',
    summary: 'اعثر على الكلمات بين الحروف.',
    settings: {
      directions: {
        label: 'اتجاه الكلمات',
        values: { easy: 'أفقيًا وعموديًا', all: 'في الاتجاهات الثمانية' },
      },
      clues: { label: 'عرض التلميحات بدل الكلمات' },
      words: { label: 'أقصى عدد للكلمات في اللغز' },
      rounds: { label: 'الألغاز', unset: 'القائمة كلها' },
    },
  },
  de: {
    name: 'Wortsuche',
    summary: 'Wörter zwischen den Buchstaben finden.',
    settings: {
      directions: {
        label: 'Wörter verlaufen',
        values: { easy: 'Waagerecht und senkrecht', all: 'In alle acht Richtungen' },
      },
      clues: { label: 'Hinweise statt der Wörter auflisten' },
      words: { label: 'Höchstzahl der Wörter pro Rätsel' },
      rounds: { label: 'Rätsel', unset: 'Die ganze Liste' },
    },
  },
  es: {
    name: 'Sopa de letras',
    summary: 'Encuentra las palabras entre las letras.',
    settings: {
      directions: {
        label: 'Las palabras van',
        values: { easy: 'En horizontal y vertical', all: 'En las ocho direcciones' },
      },
      clues: { label: 'Mostrar las pistas, no las palabras' },
      words: { label: 'Máximo de palabras por cuadrícula' },
      rounds: { label: 'Cuadrículas', unset: 'Toda la lista' },
    },
  },
  fr: {
    name: 'Mots mêlés',
    summary: 'Trouvez les mots parmi les lettres.',
    settings: {
      directions: {
        label: 'Sens des mots',
        values: { easy: 'Horizontal et vertical', all: 'Les huit directions' },
      },
      clues: { label: 'Lister les indices, pas les mots' },
      words: { label: 'Maximum de mots par grille' },
      rounds: { label: 'Grilles', unset: 'Toute la liste' },
    },
  },
  it: {
    name: 'Cercaparole',
    summary: 'Trova le parole tra le lettere.',
    settings: {
      directions: {
        label: 'Le parole vanno',
        values: { easy: 'In orizzontale e verticale', all: 'In tutte le otto direzioni' },
      },
      clues: { label: 'Elenca gli indizi, non le parole' },
      words: { label: 'Massimo di parole per schema' },
      rounds: { label: 'Schemi', unset: 'Tutto l’elenco' },
    },
  },
  ja: {
    name: 'ことば探し',
    summary: '文字の中から単語を見つける。',
    settings: {
      directions: { label: '単語の向き', values: { easy: 'たてとよこ', all: '8方向すべて' } },
      clues: { label: '単語の代わりにヒントを表示' },
      words: { label: '1つのパズルの最大単語数' },
      rounds: { label: 'パズルの数', unset: 'リスト全体' },
    },
  },
  nl: {
    name: 'Woordzoeker',
    summary: 'Vind de woorden tussen de letters.',
    settings: {
      directions: {
        label: 'Woorden lopen',
        values: { easy: 'Horizontaal en verticaal', all: 'In alle acht richtingen' },
      },
      clues: { label: 'Omschrijvingen tonen, niet de woorden' },
      words: { label: 'Maximum aantal woorden per puzzel' },
      rounds: { label: 'Puzzels', unset: 'De hele lijst' },
    },
  },
  pl: {
    name: 'Wykreślanka',
    summary: 'Znajdź słowa wśród liter.',
    settings: {
      directions: {
        label: 'Słowa biegną',
        values: { easy: 'Poziomo i pionowo', all: 'W ośmiu kierunkach' },
      },
      clues: { label: 'Pokaż wskazówki zamiast słów' },
      words: { label: 'Najwięcej słów w łamigłówce' },
      rounds: { label: 'Łamigłówki', unset: 'Cała lista' },
    },
  },
  'pt-BR': {
    name: 'Caça-palavras',
    summary: 'Ache as palavras entre as letras.',
    settings: {
      directions: {
        label: 'As palavras ficam',
        values: { easy: 'Na horizontal e na vertical', all: 'Nas oito direções' },
      },
      clues: { label: 'Listar as dicas, não as palavras' },
      words: { label: 'Máximo de palavras por grade' },
      rounds: { label: 'Grades', unset: 'A lista inteira' },
    },
  },
  tr: {
    name: 'Kelime avı',
    summary: 'Harflerin arasında kelimeleri bul.',
    settings: {
      directions: {
        label: 'Kelimelerin yönü',
        values: { easy: 'Yatay ve dikey', all: 'Sekiz yönde' },
      },
      clues: { label: 'Kelimeleri değil, ipuçlarını listele' },
      words: { label: 'Bir bulmacadaki en fazla kelime' },
      rounds: { label: 'Bulmaca sayısı', unset: 'Bütün liste' },
    },
  },
  'zh-CN': {
    name: '找词游戏',
    summary: '在字母方阵中找出单词。',
    settings: {
      directions: { label: '词的方向', values: { easy: '横向和纵向', all: '全部八个方向' } },
      clues: { label: '列出提示而不是单词' },
      words: { label: '每个字谜最多的词数' },
      rounds: { label: '字谜数', unset: '整份列表' },
    },
  },
};

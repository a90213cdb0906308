// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'مجموعة للمذاكرة',
    summary: 'كل ألعاب الكلمات بقائمة واحدة ودرجة واحدة.',
    recipes: {
      vocabulary: {
        name: 'المفردات',
        summary: 'واجب منزلي: تعلّم الكلمات ثم الاختبار.',
        attributes: { heading: 'الحيوانات بالإنجليزية' },
        languages: ['en', 'ar'],
        sample: [
          { prompt: 'dog', answer: 'كلب' },
          { prompt: 'cat', answer: 'قطة' },
          { prompt: 'parrot', answer: 'ببغاء' },
          { prompt: 'cow', answer: 'بقرة' },
          { prompt: 'fish', answer: 'سمكة' },
          { prompt: 'sheep', answer: 'خروف' },
          { prompt: 'bear', answer: 'دب' },
          { prompt: 'frog', answer: 'ضفدع' },
        ],
      },
    },
    settings: {
      mode: {
        label: 'الإجابة في الاختبار السريع',
        values: { choose: 'بالاختيار', type: 'بالكتابة' },
      },
      rounds: { label: 'عدد محاولات الاختبار', unset: 'بلا حد' },
    },
  },
  de: {
    name: 'Lernset',
    summary: 'Alle Wortspiele zu einer Liste, mit einer Bewertung.',
    recipes: {
      vocabulary: {
        name: 'Vokabeln',
        summary: 'Hausaufgabe: Wörter lernen, dann der Test.',
        attributes: { heading: 'Tiere auf Englisch' },
        languages: ['en', 'de'],
        sample: [
          { prompt: 'dog', answer: 'Hund' },
          { prompt: 'cat', answer: 'Katze' },
          { prompt: 'parrot', answer: 'Papagei' },
          { prompt: 'cow', answer: 'Kuh' },
          { prompt: 'fish', answer: 'Fisch' },
          { prompt: 'sheep', answer: 'Schaf' },
          { prompt: 'bear', answer: 'Bär' },
          { prompt: 'frog', answer: 'Frosch' },
        ],
      },
    },
    settings: {
      mode: { label: 'Antworten im Quiz', values: { choose: 'Auswählen', type: 'Eintippen' } },
      rounds: { label: 'Erlaubte Testversuche', unset: 'Unbegrenzt' },
    },
  },
  es: {
    name: 'Set de estudio',
    summary: 'Todos los juegos de palabras con una lista y una nota.',
    recipes: {
      vocabulary: {
        name: 'Vocabulario',
        summary: 'Tarea: aprender las palabras y hacer la prueba.',
        attributes: { heading: 'Animales en inglés' },
        languages: ['en', 'es'],
        sample: [
          { prompt: 'dog', answer: 'perro' },
          { prompt: 'cat', answer: 'gato' },
          { prompt: 'parrot', answer: 'loro' },
          { prompt: 'cow', answer: 'vaca' },
          { prompt: 'fish', answer: 'pez' },
          { prompt: 'sheep', answer: 'oveja' },
          { prompt: 'bear', answer: 'oso' },
          { prompt: 'frog', answer: 'rana' },
        ],
      },
    },
    settings: {
      mode: {
        label: 'Las respuestas del quiz',
        values: { choose: 'Se eligen', type: 'Se escriben' },
      },
      rounds: { label: 'Intentos de la prueba', unset: 'Sin límite' },
    },
  },
  fr: {
    name: 'Kit de révision',
    summary: 'Tous les jeux de mots sur une liste, avec une seule note.',
    recipes: {
      vocabulary: {
        name: 'Vocabulaire',
        summary: 'Devoirs : apprendre les mots, puis passer le test.',
        attributes: { heading: 'Les animaux en anglais' },
        languages: ['en', 'fr'],
        sample: [
          { prompt: 'dog', answer: 'chien' },
          { prompt: 'cat', answer: 'chat' },
          { prompt: 'parrot', answer: 'perroquet' },
          { prompt: 'cow', answer: 'vache' },
          { prompt: 'fish', answer: 'poisson' },
          { prompt: 'sheep', answer: 'mouton' },
          { prompt: 'bear', answer: 'ours' },
          { prompt: 'frog', answer: 'grenouille' },
        ],
      },
    },
    settings: {
      mode: {
        label: 'Les réponses du quiz sont',
        values: { choose: 'À choisir', type: 'À écrire' },
      },
      rounds: { label: 'Essais permis au test', unset: 'Sans limite' },
    },
  },
  it: {
    name: 'Set di studio',
    summary: 'Tutti i giochi di parole con un elenco e un solo voto.',
    recipes: {
      vocabulary: {
        name: 'Vocaboli',
        summary: 'Compiti: imparare le parole, poi fare il test.',
        attributes: { heading: 'Gli animali in inglese' },
        languages: ['en', 'it'],
        sample: [
          { prompt: 'dog', answer: 'cane' },
          { prompt: 'cat', answer: 'gatto' },
          { prompt: 'parrot', answer: 'pappagallo' },
          { prompt: 'cow', answer: 'mucca' },
          { prompt: 'fish', answer: 'pesce' },
          { prompt: 'sheep', answer: 'pecora' },
          { prompt: 'bear', answer: 'orso' },
          { prompt: 'frog', answer: 'rana' },
        ],
      },
    },
    settings: {
      mode: {
        label: 'Le risposte del quiz sono',
        values: { choose: 'Da scegliere', type: 'Da scrivere' },
      },
      rounds: { label: 'Tentativi per il test', unset: 'Nessun limite' },
    },
  },
  ja: {
    name: '学習セット',
    summary: '1つのリストですべての単語ゲーム。成績は1つ。',
    recipes: {
      vocabulary: {
        name: '単語学習',
        summary: '宿題に。単語を覚えてからテスト。',
        attributes: { heading: '動物の英単語' },
        languages: ['en', 'ja'],
        sample: [
          { prompt: 'dog', answer: 'いぬ' },
          { prompt: 'cat', answer: 'ねこ' },
          { prompt: 'parrot', answer: 'おうむ' },
          { prompt: 'cow', answer: 'うし' },
          { prompt: 'fish', answer: 'さかな' },
          { prompt: 'sheep', answer: 'ひつじ' },
          { prompt: 'bear', answer: 'くま' },
          { prompt: 'frog', answer: 'かえる' },
        ],
      },
    },
    settings: {
      mode: { label: 'クイズの答え方', values: { choose: '選択', type: '入力' } },
      rounds: { label: 'テストを受けられる回数', unset: '無制限' },
    },
  },
  nl: {
    name: 'Oefenset',
    summary: 'Alle woordspellen met één lijst en één score.',
    recipes: {
      vocabulary: {
        name: 'Woordjes',
        summary: 'Huiswerk: de woorden leren en dan de toets.',
        attributes: { heading: 'Dieren in het Engels' },
        languages: ['en', 'nl'],
        sample: [
          { prompt: 'dog', answer: 'hond' },
          { prompt: 'cat', answer: 'kat' },
          { prompt: 'parrot', answer: 'papegaai' },
          { prompt: 'cow', answer: 'koe' },
          { prompt: 'fish', answer: 'vis' },
          { prompt: 'sheep', answer: 'schaap' },
          { prompt: 'bear', answer: 'beer' },
          { prompt: 'frog', answer: 'kikker' },
        ],
      },
    },
    settings: {
      mode: { label: 'Antwoorden in de quiz', values: { choose: 'Kiezen', type: 'Typen' } },
      rounds: { label: 'Pogingen voor de toets', unset: 'Onbeperkt' },
    },
  },
  pl: {
    name: 'Zestaw do nauki',
    summary: 'Wszystkie gry słowne z jedną listą i jedną oceną.',
    recipes: {
      vocabulary: {
        name: 'Słówka',
        summary: 'Praca domowa: nauka słówek, a potem test.',
        attributes: { heading: 'Zwierzęta po angielsku' },
        languages: ['en', 'pl'],
        sample: [
          { prompt: 'dog', answer: 'pies' },
          { prompt: 'cat', answer: 'kot' },
          { prompt: 'parrot', answer: 'papuga' },
          { prompt: 'cow', answer: 'krowa' },
          { prompt: 'fish', answer: 'ryba' },
          { prompt: 'sheep', answer: 'owca' },
          { prompt: 'bear', answer: 'niedźwiedź' },
          { prompt: 'frog', answer: 'żaba' },
        ],
      },
    },
    settings: {
      mode: { label: 'Odpowiedzi w quizie są', values: { choose: 'Wybierane', type: 'Wpisywane' } },
      rounds: { label: 'Liczba podejść do testu', unset: 'Bez limitu' },
    },
  },
  'pt-BR': {
    name: 'Kit de estudo',
    summary: 'Todos os jogos de palavras com uma lista e uma nota.',
    recipes: {
      vocabulary: {
        name: 'Vocabulário',
        summary: 'Lição de casa: aprender as palavras e fazer o teste.',
        attributes: { heading: 'Animais em inglês' },
        languages: ['en', 'pt'],
        sample: [
          { prompt: 'dog', answer: 'cachorro' },
          { prompt: 'cat', answer: 'gato' },
          { prompt: 'parrot', answer: 'papagaio' },
          { prompt: 'cow', answer: 'vaca' },
          { prompt: 'fish', answer: 'peixe' },
          { prompt: 'sheep', answer: 'ovelha' },
          { prompt: 'bear', answer: 'urso' },
          { prompt: 'frog', answer: 'sapo' },
        ],
      },
    },
    settings: {
      mode: {
        label: 'As respostas do quiz são',
        values: { choose: 'Escolhidas', type: 'Digitadas' },
      },
      rounds: { label: 'Testes que podem ser feitos', unset: 'Sem limite' },
    },
  },
  tr: {
    name: 'Çalışma seti',
    summary: 'Tek listeyle bütün kelime oyunları, tek bir puan.',
    recipes: {
      vocabulary: {
        name: 'Kelime çalışması',
        summary: 'Ödev: kelimeleri öğren, sonra sınava gir.',
        attributes: { heading: 'İngilizce hayvanlar' },
        languages: ['en', 'tr'],
        sample: [
          { prompt: 'dog', answer: 'köpek' },
          { prompt: 'cat', answer: 'kedi' },
          { prompt: 'parrot', answer: 'papağan' },
          { prompt: 'cow', answer: 'inek' },
          { prompt: 'fish', answer: 'balık' },
          { prompt: 'sheep', answer: 'koyun' },
          { prompt: 'bear', answer: 'ayı' },
          { prompt: 'frog', answer: 'kurbağa' },
        ],
      },
    },
    settings: {
      mode: { label: 'Testteki cevaplar', values: { choose: 'Seçilir', type: 'Yazılır' } },
      rounds: { label: 'Sınav hakkı', unset: 'Sınırsız' },
    },
  },
  'zh-CN': {
    name: '学习集',
    summary: '一份列表玩遍所有词语游戏，只计一个成绩。',
    recipes: {
      vocabulary: {
        name: '背单词',
        summary: '作业：先学单词，再做测验。',
        attributes: { heading: '动物的英语单词' },
        languages: ['en', 'zh'],
        sample: [
          { prompt: 'dog', answer: '小狗' },
          { prompt: 'cat', answer: '小猫' },
          { prompt: 'parrot', answer: '鹦鹉' },
          { prompt: 'cow', answer: '奶牛' },
          { prompt: 'fish', answer: '鱼' },
          { prompt: 'sheep', answer: '绵羊' },
          { prompt: 'bear', answer: '熊' },
          { prompt: 'frog', answer: '青蛙' },
        ],
      },
    },
    settings: {
      mode: { label: '问答的作答方式', values: { choose: '选择', type: '输入' } },
      rounds: { label: '可测验的次数', unset: '不限' },
    },
  },
};

// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'اختبار سريع',
    summary: 'اختر كل إجابة أو اكتبها.',
    settings: {
      mode: { label: 'الإجابة', values: { choose: 'بالاختيار', type: 'بالكتابة' } },
      choices: { label: 'عدد الخيارات' },
      rounds: { label: 'الأسئلة', unset: 'القائمة كلها' },
    },
  },
  de: {
    name: 'Quiz',
    summary: 'Antworten auswählen oder eintippen.',
    settings: {
      mode: { label: 'Antworten', values: { choose: 'Auswählen', type: 'Eintippen' } },
      choices: { label: 'Antworten zur Auswahl' },
      rounds: { label: 'Fragen', unset: 'Die ganze Liste' },
    },
  },
  es: {
    name: 'Quiz',
    summary: 'Elige o escribe cada respuesta.',
    settings: {
      mode: { label: 'Las respuestas', values: { choose: 'Se eligen', type: 'Se escriben' } },
      choices: { label: 'Respuestas para elegir' },
      rounds: { label: 'Preguntas', unset: 'Toda la lista' },
    },
  },
  fr: {
    name: 'Quiz',
    summary: 'Choisissez ou écrivez chaque réponse.',
    settings: {
      mode: { label: 'Les réponses sont', values: { choose: 'À choisir', type: 'À écrire' } },
      choices: { label: 'Réponses proposées' },
      rounds: { label: 'Questions', unset: 'Toute la liste' },
    },
  },
  it: {
    name: 'Quiz',
    summary: 'Scegli o scrivi ogni risposta.',
    settings: {
      mode: { label: 'Le risposte sono', values: { choose: 'Da scegliere', type: 'Da scrivere' } },
      choices: { label: 'Risposte tra cui scegliere' },
      rounds: { label: 'Domande', unset: 'Tutto l’elenco' },
    },
  },
  ja: {
    name: 'クイズ',
    summary: '答えを選ぶか、入力する。',
    settings: {
      mode: { label: '答え方', values: { choose: '選択', type: '入力' } },
      choices: { label: '選択肢の数' },
      rounds: { label: '問題数', unset: 'リスト全体' },
    },
  },
  nl: {
    name: 'Quiz',
    summary: 'Kies of typ elk antwoord.',
    settings: {
      mode: { label: 'Antwoorden', values: { choose: 'Kiezen', type: 'Typen' } },
      choices: { label: 'Antwoorden om uit te kiezen' },
      rounds: { label: 'Vragen', unset: 'De hele lijst' },
    },
  },
  pl: {
    name: 'Quiz',
    summary: 'Wybierz lub wpisz każdą odpowiedź.',
    settings: {
      mode: { label: 'Odpowiedzi są', values: { choose: 'Wybierane', type: 'Wpisywane' } },
      choices: { label: 'Odpowiedzi do wyboru' },
      rounds: { label: 'Pytania', unset: 'Cała lista' },
    },
  },
  'pt-BR': {
    name: 'Quiz',
    summary: 'Escolha ou digite cada resposta.',
    settings: {
      mode: { label: 'As respostas são', values: { choose: 'Escolhidas', type: 'Digitadas' } },
      choices: { label: 'Respostas para escolher' },
      rounds: { label: 'Perguntas', unset: 'A lista inteira' },
    },
  },
  tr: {
    name: 'Test',
    summary: 'Her cevabı seç veya yaz.',
    settings: {
      mode: { label: 'Cevaplar', values: { choose: 'Seçilir', type: 'Yazılır' } },
      choices: { label: 'Şık sayısı' },
      rounds: { label: 'Soru sayısı', unset: 'Bütün liste' },
    },
  },
  'zh-CN': {
    name: '问答',
    summary: '选择或输入每个答案。',
    settings: {
      mode: { label: '作答方式', values: { choose: '选择', type: '输入' } },
      choices: { label: '选项数' },
      rounds: { label: '题数', unset: '整份列表' },
    },
  },
};

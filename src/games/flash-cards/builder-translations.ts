// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'بطاقات المراجعة',
    summary: 'اقلب كل بطاقة، وراجع الصعب منها.',
    settings: {
      persist: {
        label: 'توزيع المراجعات على الأيام',
        help: 'يتذكر متصفح كل لاعب بطاقاته، ويعيد كل بطاقة في موعدها.',
      },
      rounds: { label: 'البطاقات في الجلسة', unset: 'حتى إتقانها كلها' },
    },
  },
  de: {
    name: 'Karteikarten',
    summary: 'Karten umdrehen und die schweren wiederholen.',
    settings: {
      persist: {
        label: 'Wiederholungen über die Tage verteilen',
        help: 'Der Browser merkt sich die Karten und legt jede wieder vor, wenn sie fällig ist.',
      },
      rounds: { label: 'Karten pro Durchgang', unset: 'Bis alle sitzen' },
    },
  },
  es: {
    name: 'Tarjetas de estudio',
    summary: 'Gira cada tarjeta y repasa las difíciles.',
    settings: {
      persist: {
        label: 'Repartir los repasos en varios días',
        help: 'El navegador de cada jugador recuerda sus tarjetas y muestra cada una cuando toca.',
      },
      rounds: { label: 'Tarjetas por sesión', unset: 'Hasta saberlas todas' },
    },
  },
  fr: {
    name: 'Cartes mémoire',
    summary: 'Retournez chaque carte et revoyez les plus dures.',
    settings: {
      persist: {
        label: 'Étaler les révisions sur plusieurs jours',
        help: 'Le navigateur de chaque joueur retient ses cartes et ramène chacune au bon moment.',
      },
      rounds: { label: 'Cartes par séance', unset: 'Jusqu’à tout savoir' },
    },
  },
  it: {
    name: 'Schede di studio',
    summary: 'Gira ogni scheda e rivedi quelle difficili.',
    settings: {
      persist: {
        label: 'Distribuisci i ripassi nei giorni',
        help: 'Il browser di ogni giocatore ricorda le sue schede e le ripropone al momento giusto.',
      },
      rounds: { label: 'Schede per sessione', unset: 'Finché le sa tutte' },
    },
  },
  ja: {
    name: '単語カード',
    summary: 'カードをめくり、苦手なものを繰り返す。',
    settings: {
      persist: {
        label: '復習を何日かに分ける',
        help: 'ブラウザがカードを記憶し、復習の時期にもう一度出します。',
      },
      rounds: { label: '1回のカード枚数', unset: 'すべて覚えるまで' },
    },
  },
  nl: {
    name: 'Flitskaarten',
    summary: 'Draai elke kaart om en herhaal de moeilijke.',
    settings: {
      persist: {
        label: 'De herhalingen over de dagen spreiden',
        help: 'De browser van elke speler onthoudt de kaarten en laat ze terugkomen als het tijd is.',
      },
      rounds: { label: 'Kaarten per keer', unset: 'Tot alles gekend is' },
    },
  },
  pl: {
    name: 'Fiszki',
    summary: 'Odwracaj fiszki i wracaj do trudnych.',
    settings: {
      persist: {
        label: 'Rozłóż powtórki na kolejne dni',
        help: 'Przeglądarka gracza pamięta jego fiszki i pokazuje każdą, gdy przyjdzie jej pora.',
      },
      rounds: { label: 'Fiszki w jednej sesji', unset: 'Aż do opanowania' },
    },
  },
  'pt-BR': {
    name: 'Cartões de estudo',
    summary: 'Vire cada cartão e reveja os difíceis.',
    attributes: { persist: '' },
    settings: {
      persist: {
        label: 'Espaçar as revisões ao longo dos dias',
        help: 'O navegador de cada jogador lembra os cartões e traz cada um de volta na hora de revisar.',
      },
      rounds: { label: 'Cartões por sessão', unset: 'Até saber todos' },
    },
  },
  tr: {
    name: 'Bilgi kartları',
    summary: 'Her kartı çevir, zor olanları yeniden gör.',
    settings: {
      persist: {
        label: 'Tekrarları günlere yay',
        help: 'Her oyuncunun tarayıcısı kartlarını hatırlar ve zamanı gelince yeniden gösterir.',
      },
      rounds: { label: 'Bir oturumdaki kart sayısı', unset: 'Hepsi öğrenilene kadar' },
    },
  },
  'zh-CN': {
    name: '闪卡',
    summary: '翻看每张卡，难的再看一遍。',
    settings: {
      persist: {
        label: '把复习分散到多天',
        help: '浏览器会记住每位玩家的卡片，到该复习时再出现。',
      },
      rounds: { label: '每次的卡片数', unset: '直到全部记住' },
    },
  },
};

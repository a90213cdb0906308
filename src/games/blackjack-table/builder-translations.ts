// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'بلاك جاك',
    summary: 'اقترب من 21 أكثر من الحاسوب.',
    recipes: {
      drill: {
        name: 'تمرين الاستراتيجية',
        summary: 'عشرة قرارات في بلاك جاك، مع مدرّب.',
        attributes: { heading: 'تسحب أم تتوقف؟' },
      },
    },
    settings: {
      rules: {
        label: 'القواعد',
        help: 'تضيف قواعد الكازينو الرهان والمضاعفة والتقسيم والتمارين.',
        values: { simple: 'بسيطة', classic: 'كلاسيكية', casino: 'كازينو' },
      },
      autoDeal: { label: 'تخطي الترحيب' },
      decks: { label: 'عدد رزم الورق', values: { infinite: 'بلا نهاية' } },
      stack: {
        label: 'أول الأوراق الموزعة',
        help: 'بالترتيب: اللاعب، الحاسوب، اللاعب، الورقة المخفية.',
        example: '3C QS JH KD',
        invalid:
          'اكتب قيمة كل ورقة وحرف نوعها (S بستوني، H كبة، D ديناري، C سباتي)، مثل \u2066AS 10H KD\u2069.',
        conflict: 'ليس في الرزم هذا العدد من الورقة نفسها. استخدم رزمًا أكثر.',
      },
      drill: {
        label: 'الأيدي المراد التمرن عليها',
        unset: 'لا شيء: ألعاب كاملة',
        values: {
          all: 'كل الأنواع',
          hard: 'الأيدي الثابتة',
          soft: 'الأيدي المرنة',
          pairs: 'الأزواج',
        },
        other: 'قائمتي الخاصة',
        example: '10 6 v 10, A 7 v 9',
        invalid: 'اكتب أيديًا أقل من 21 مقابل ورقة الموزع، مثل \u206610 6 v 10, A 7 v 9\u2069.',
        conflict: 'أفرغ «أول الأوراق الموزعة»، واستخدم رزمًا تكفي لهذه الأيدي.',
      },
      soft17: { label: 'الموزع عند 17 المرنة', values: { stand: 'يتوقف', hit: 'يسحب' } },
      blackjackPays: { label: 'ربح البلاك جاك', values: { '3:2': '3 إلى 2', '6:5': '6 إلى 5' } },
      doubleAfterSplit: { label: 'السماح بالمضاعفة بعد التقسيم' },
      surrenderRule: { label: 'الانسحاب', values: { off: 'غير مسموح', late: 'مسموح' } },
      minBet: {
        label: 'أدنى رهان',
        conflict: 'لا يجوز أن يزيد أدنى رهان على أعلى رهان أو على فيش البداية.',
      },
      maxBet: {
        label: 'أعلى رهان',
        conflict: 'لا يجوز أن يزيد أدنى رهان على أعلى رهان أو على فيش البداية.',
      },
      startChips: {
        label: 'فيش البداية',
        conflict: 'لا يجوز أن يزيد أدنى رهان على أعلى رهان أو على فيش البداية.',
      },
      coach: {
        label: 'المدرّب',
        help: 'يقدّم تلميحات ويقيّم كل قرار، وهو حاضر دائمًا في التمارين.',
        conflict: 'لا قرارات في القواعد البسيطة. اختر قواعد أخرى، أو ألغِ المدرّب.',
      },
    },
  },
  de: {
    name: 'Blackjack',
    summary: 'Näher an die 21 als der Computer.',
    recipes: {
      drill: {
        name: 'Strategietraining',
        summary: 'Zehn Blackjack-Entscheidungen, mit Coach.',
        attributes: { heading: 'Karte oder halten?' },
      },
    },
    settings: {
      rules: {
        label: 'Regeln',
        help: 'Casinoregeln bringen Einsätze, Doppeln, Teilen und Training.',
        values: { simple: 'Einfach', classic: 'Klassisch', casino: 'Casino' },
      },
      autoDeal: { label: 'Begrüßung überspringen' },
      decks: { label: 'Decks im Schlitten', values: { infinite: 'Endlos' } },
      stack: {
        label: 'Zuerst ausgeteilte Karten',
        help: 'Der Reihe nach: Spieler, Computer, Spieler, verdeckte Karte.',
        example: '3C QS JH KD',
        invalid: 'Schreibe Wert und Farbe (S Pik, H Herz, D Karo, C Kreuz), etwa AS 10H KD.',
        conflict: 'So oft ist dieselbe Karte nicht im Schlitten. Nimm mehr Decks.',
      },
      drill: {
        label: 'Hände zum Üben',
        unset: 'Keine: ganze Spiele',
        values: { all: 'Alle Arten', hard: 'Harte Hände', soft: 'Soft-Hände', pairs: 'Paare' },
        other: 'Eigene Liste',
        example: '10 6 v 10, A 7 v 9',
        invalid: 'Schreibe Hände unter 21 gegen die Karte des Gebers, etwa 10 6 v 10, A 7 v 9.',
        conflict: 'Leere „Zuerst ausgeteilte Karten“ und nimm genug Decks für diese Hände.',
      },
      soft17: { label: 'Der Geber bei Soft 17', values: { stand: 'Hält', hit: 'Zieht' } },
      blackjackPays: { label: 'Ein Blackjack zahlt', values: { '3:2': '3 zu 2', '6:5': '6 zu 5' } },
      doubleAfterSplit: { label: 'Doppeln nach dem Teilen erlauben' },
      surrenderRule: { label: 'Aufgeben', values: { off: 'Nicht erlaubt', late: 'Erlaubt' } },
      minBet: {
        label: 'Mindesteinsatz',
        conflict:
          'Der Mindesteinsatz darf weder über dem Höchsteinsatz noch über den Startchips liegen.',
      },
      maxBet: {
        label: 'Höchsteinsatz',
        conflict:
          'Der Mindesteinsatz darf weder über dem Höchsteinsatz noch über den Startchips liegen.',
      },
      startChips: {
        label: 'Startchips',
        conflict:
          'Der Mindesteinsatz darf weder über dem Höchsteinsatz noch über den Startchips liegen.',
      },
      coach: {
        label: 'Coach',
        help: 'Gibt Tipps und bewertet jede Entscheidung. Im Training ist er immer dabei.',
        conflict:
          'Bei den einfachen Regeln gibt es nichts zu entscheiden. Wähle andere Regeln oder keinen Coach.',
      },
    },
  },
  es: {
    name: 'Blackjack',
    summary: 'Gánale a la máquina al 21.',
    recipes: {
      drill: {
        name: 'Práctica de estrategia',
        summary: 'Diez decisiones de blackjack, con entrenador.',
        attributes: { heading: '¿Pedir o plantarse?' },
      },
    },
    settings: {
      rules: {
        label: 'Reglas',
        help: 'Las de casino añaden apuestas, doblar, dividir y prácticas.',
        values: { simple: 'Simples', classic: 'Clásicas', casino: 'Casino' },
      },
      autoDeal: { label: 'Saltar la bienvenida' },
      decks: { label: 'Barajas en juego', values: { infinite: 'Infinitas' } },
      stack: {
        label: 'Primeras cartas que salen',
        help: 'En orden: jugador, máquina, jugador, carta oculta.',
        example: '3C QS JH KD',
        invalid:
          'Escribe el valor y el palo (S picas, H corazones, D diamantes, C tréboles), como AS 10H KD.',
        conflict: 'No hay tantas copias de una misma carta. Usa más barajas.',
      },
      drill: {
        label: 'Manos para practicar',
        unset: 'Ninguna: partidas enteras',
        values: {
          all: 'De todo tipo',
          hard: 'Manos duras',
          soft: 'Manos blandas',
          pairs: 'Parejas',
        },
        other: 'Mi propia lista',
        example: '10 6 v 10, A 7 v 9',
        invalid:
          'Escribe manos de menos de 21 contra la carta de la banca, como 10 6 v 10, A 7 v 9.',
        conflict: 'Vacía «Primeras cartas que salen» y usa barajas suficientes para estas manos.',
      },
      soft17: { label: 'Con 17 blando, la banca', values: { stand: 'Se planta', hit: 'Pide' } },
      blackjackPays: { label: 'Un blackjack paga', values: { '3:2': '3 a 2', '6:5': '6 a 5' } },
      doubleAfterSplit: { label: 'Permitir doblar tras dividir' },
      surrenderRule: { label: 'Rendirse', values: { off: 'No permitido', late: 'Permitido' } },
      minBet: {
        label: 'Apuesta mínima',
        conflict: 'La apuesta mínima no puede superar la máxima ni las fichas iniciales.',
      },
      maxBet: {
        label: 'Apuesta máxima',
        conflict: 'La apuesta mínima no puede superar la máxima ni las fichas iniciales.',
      },
      startChips: {
        label: 'Fichas iniciales',
        conflict: 'La apuesta mínima no puede superar la máxima ni las fichas iniciales.',
      },
      coach: {
        label: 'Entrenador',
        help: 'Da pistas y valora cada decisión. Las prácticas siempre lo tienen.',
        conflict:
          'Con las reglas simples no hay nada que decidir. Elige otras o quita el entrenador.',
      },
    },
  },
  fr: {
    name: 'Blackjack',
    summary: 'Battez l’ordinateur au 21.',
    recipes: {
      drill: {
        name: 'Exercice de stratégie',
        summary: 'Dix décisions de blackjack, avec un coach.',
        attributes: { heading: 'Tirer ou rester ?' },
      },
    },
    settings: {
      rules: {
        label: 'Règles',
        help: 'Celles du casino ajoutent les mises, doubler, séparer et les exercices.',
        values: { simple: 'Simples', classic: 'Classiques', casino: 'Casino' },
      },
      autoDeal: { label: 'Passer l’accueil' },
      decks: { label: 'Jeux dans le sabot', values: { infinite: 'Illimités' } },
      stack: {
        label: 'Premières cartes distribuées',
        help: 'Dans l’ordre : joueur, ordinateur, joueur, carte cachée.',
        example: '3C QS JH KD',
        invalid:
          'Écrivez la valeur et la couleur (S pique, H cœur, D carreau, C trèfle), comme AS 10H KD.',
        conflict: 'Le sabot ne contient pas autant de fois la même carte. Utilisez plus de jeux.',
      },
      drill: {
        label: 'Mains à travailler',
        unset: 'Aucune : parties entières',
        values: {
          all: 'Tous les types',
          hard: 'Mains dures',
          soft: 'Mains souples',
          pairs: 'Paires',
        },
        other: 'Ma propre liste',
        example: '10 6 v 10, A 7 v 9',
        invalid:
          'Écrivez des mains de moins de 21 contre la carte du croupier, comme 10 6 v 10, A 7 v 9.',
        conflict:
          'Videz « Premières cartes distribuées » et utilisez assez de jeux pour ces mains.',
      },
      soft17: { label: 'Sur un 17 souple, le croupier', values: { stand: 'Reste', hit: 'Tire' } },
      blackjackPays: {
        label: 'Un blackjack paie',
        values: { '3:2': '3 pour 2', '6:5': '6 pour 5' },
      },
      doubleAfterSplit: { label: 'Autoriser à doubler après avoir séparé' },
      surrenderRule: { label: 'Abandon', values: { off: 'Interdit', late: 'Autorisé' } },
      minBet: {
        label: 'Mise minimale',
        conflict: 'La mise minimale ne peut dépasser ni la mise maximale ni les jetons de départ.',
      },
      maxBet: {
        label: 'Mise maximale',
        conflict: 'La mise minimale ne peut dépasser ni la mise maximale ni les jetons de départ.',
      },
      startChips: {
        label: 'Jetons de départ',
        conflict: 'La mise minimale ne peut dépasser ni la mise maximale ni les jetons de départ.',
      },
      coach: {
        label: 'Coach',
        help: 'Il conseille et juge chaque décision. Un exercice en a toujours un.',
        conflict:
          'Les règles simples ne laissent rien à décider. Choisissez d’autres règles, ou retirez le coach.',
      },
    },
  },
  it: {
    name: 'Blackjack',
    summary: 'Batti il computer a 21.',
    recipes: {
      drill: {
        name: 'Allenamento di strategia',
        summary: 'Dieci decisioni di blackjack, con un coach.',
        attributes: { heading: 'Carta o stai?' },
      },
    },
    settings: {
      rules: {
        label: 'Regole',
        help: 'Quelle da casinò aggiungono puntate, raddoppio, divisione e allenamenti.',
        values: { simple: 'Semplici', classic: 'Classiche', casino: 'Casinò' },
      },
      autoDeal: { label: 'Salta il benvenuto' },
      decks: { label: 'Mazzi nel sabot', values: { infinite: 'Infiniti' } },
      stack: {
        label: 'Prime carte distribuite',
        help: 'In ordine: giocatore, computer, giocatore, carta coperta.',
        example: '3C QS JH KD',
        invalid:
          'Scrivi il valore e il seme (S picche, H cuori, D quadri, C fiori), come AS 10H KD.',
        conflict: 'Il sabot non ha così tante copie di una carta. Usa più mazzi.',
      },
      drill: {
        label: 'Mani su cui allenarsi',
        unset: 'Nessuna: partite intere',
        values: { all: 'Di ogni tipo', hard: 'Mani hard', soft: 'Mani soft', pairs: 'Coppie' },
        other: 'Un mio elenco',
        example: '10 6 v 10, A 7 v 9',
        invalid: 'Scrivi mani sotto 21 contro la carta del banco, come 10 6 v 10, A 7 v 9.',
        conflict: 'Svuota «Prime carte distribuite» e usa abbastanza mazzi per queste mani.',
      },
      soft17: { label: 'Con 17 soft, il banco', values: { stand: 'Sta', hit: 'Pesca' } },
      blackjackPays: { label: 'Un blackjack paga', values: { '3:2': '3 a 2', '6:5': '6 a 5' } },
      doubleAfterSplit: { label: 'Consenti il raddoppio dopo la divisione' },
      surrenderRule: { label: 'Resa', values: { off: 'Non consentita', late: 'Consentita' } },
      minBet: {
        label: 'Puntata minima',
        conflict: 'La puntata minima non può superare la massima né i gettoni iniziali.',
      },
      maxBet: {
        label: 'Puntata massima',
        conflict: 'La puntata minima non può superare la massima né i gettoni iniziali.',
      },
      startChips: {
        label: 'Gettoni iniziali',
        conflict: 'La puntata minima non può superare la massima né i gettoni iniziali.',
      },
      coach: {
        label: 'Coach',
        help: 'Dà consigli e valuta ogni decisione. Negli allenamenti c’è sempre.',
        conflict:
          'Con le regole semplici non c’è nulla da decidere. Scegline altre, o togli il coach.',
      },
    },
  },
  ja: {
    name: 'ブラックジャック',
    summary: '21を目指してコンピューターと勝負。',
    recipes: {
      drill: {
        name: '戦略ドリル',
        summary: 'コーチと一緒に、10回の判断を練習。',
        attributes: { heading: 'ヒット？スタンド？' },
      },
    },
    settings: {
      rules: {
        label: 'ルール',
        help: 'カジノでは、ベット、ダブル、スプリット、ドリルが加わります。',
        values: { simple: 'シンプル', classic: 'クラシック', casino: 'カジノ' },
      },
      autoDeal: { label: '最初の画面を省く' },
      decks: { label: 'デッキ数', values: { infinite: '無限' } },
      stack: {
        label: '最初に配るカード',
        help: 'プレイヤー、コンピューター、プレイヤー、伏せ札の順です。',
        example: '3C QS JH KD',
        invalid:
          'AS 10H KD のように、ランクとスート（Sスペード、Hハート、Dダイヤ、Cクラブ）を書いてください。',
        conflict: '同じカードがその枚数ありません。デッキ数を増やしてください。',
      },
      drill: {
        label: '練習するハンド',
        unset: 'なし：通常のゲーム',
        values: { all: 'すべて', hard: 'ハードハンド', soft: 'ソフトハンド', pairs: 'ペア' },
        other: '自分で指定',
        example: '10 6 v 10, A 7 v 9',
        invalid:
          '10 6 v 10, A 7 v 9 のように、21未満のハンドとディーラーのカードを書いてください。',
        conflict: '「最初に配るカード」を空にし、これらのハンドに足りるデッキ数にしてください。',
      },
      soft17: { label: 'ソフト17でのディーラー', values: { stand: 'スタンド', hit: 'ヒット' } },
      blackjackPays: { label: 'ブラックジャックの配当', values: { '3:2': '3対2', '6:5': '6対5' } },
      doubleAfterSplit: { label: 'スプリット後のダブルを許可' },
      surrenderRule: { label: '降参', values: { off: '不可', late: '可' } },
      minBet: {
        label: '最低ベット',
        conflict: '最低ベットは、最高ベットや最初のチップより多くできません。',
      },
      maxBet: {
        label: '最高ベット',
        conflict: '最低ベットは、最高ベットや最初のチップより多くできません。',
      },
      startChips: {
        label: '最初のチップ',
        conflict: '最低ベットは、最高ベットや最初のチップより多くできません。',
      },
      coach: {
        label: 'コーチ',
        help: 'ヒントを出し、判断を評価します。ドリルでは常に付きます。',
        conflict:
          'シンプルなルールでは判断する場面がありません。ルールを変えるか、コーチを外してください。',
      },
    },
  },
  nl: {
    name: 'Blackjack',
    summary: 'Kom dichter bij 21 dan de computer.',
    recipes: {
      drill: {
        name: 'Strategietraining',
        summary: 'Tien blackjackbeslissingen, met een coach.',
        attributes: { heading: 'Kaart of pas?' },
      },
    },
    settings: {
      rules: {
        label: 'Regels',
        help: 'Casinoregels voegen inzetten, dubbelen, splitsen en trainingen toe.',
        values: { simple: 'Eenvoudig', classic: 'Klassiek', casino: 'Casino' },
      },
      autoDeal: { label: 'Het welkom overslaan' },
      decks: { label: 'Spellen in de slof', values: { infinite: 'Oneindig' } },
      stack: {
        label: 'Eerst gedeelde kaarten',
        help: 'Op volgorde: speler, computer, speler, dichte kaart.',
        example: '3C QS JH KD',
        invalid:
          'Schrijf de waarde en de kleur (S schoppen, H harten, D ruiten, C klaveren), zoals AS 10H KD.',
        conflict: 'Zo vaak zit dezelfde kaart niet in de slof. Gebruik meer spellen.',
      },
      drill: {
        label: 'Handen om te oefenen',
        unset: 'Geen: hele spellen',
        values: {
          all: 'Alle soorten',
          hard: 'Harde handen',
          soft: 'Zachte handen',
          pairs: 'Paren',
        },
        other: 'Mijn eigen lijst',
        example: '10 6 v 10, A 7 v 9',
        invalid: 'Schrijf handen onder de 21 tegen de kaart van de bank, zoals 10 6 v 10, A 7 v 9.',
        conflict: 'Maak ‘Eerst gedeelde kaarten’ leeg en gebruik genoeg spellen voor deze handen.',
      },
      soft17: {
        label: 'De bank bij een zachte 17',
        values: { stand: 'Past', hit: 'Neemt een kaart' },
      },
      blackjackPays: {
        label: 'Een blackjack betaalt',
        values: { '3:2': '3 tegen 2', '6:5': '6 tegen 5' },
      },
      doubleAfterSplit: { label: 'Dubbelen na splitsen toestaan' },
      surrenderRule: { label: 'Opgeven', values: { off: 'Niet toegestaan', late: 'Toegestaan' } },
      minBet: {
        label: 'Laagste inzet',
        conflict: 'De laagste inzet mag niet hoger zijn dan de hoogste inzet of de startfiches.',
      },
      maxBet: {
        label: 'Hoogste inzet',
        conflict: 'De laagste inzet mag niet hoger zijn dan de hoogste inzet of de startfiches.',
      },
      startChips: {
        label: 'Startfiches',
        conflict: 'De laagste inzet mag niet hoger zijn dan de hoogste inzet of de startfiches.',
      },
      coach: {
        label: 'Coach',
        help: 'Geeft hints en beoordeelt elke beslissing. Een training heeft er altijd een.',
        conflict:
          'Bij de eenvoudige regels valt niets te beslissen. Kies andere regels, of geen coach.',
      },
    },
  },
  pl: {
    name: 'Blackjack',
    summary: 'Bądź bliżej 21 niż komputer.',
    recipes: {
      drill: {
        name: 'Trening strategii',
        summary: 'Dziesięć decyzji w blackjacku, z trenerem.',
        attributes: { heading: 'Dobrać czy spasować?' },
      },
    },
    settings: {
      rules: {
        label: 'Zasady',
        help: 'Kasynowe dodają zakłady, podwajanie, rozdzielanie i treningi.',
        values: { simple: 'Proste', classic: 'Klasyczne', casino: 'Kasynowe' },
      },
      autoDeal: { label: 'Pomiń powitanie' },
      decks: { label: 'Liczba talii', values: { infinite: 'Bez końca' } },
      stack: {
        label: 'Pierwsze rozdawane karty',
        help: 'Po kolei: gracz, komputer, gracz, zakryta karta.',
        example: '3C QS JH KD',
        invalid: 'Wpisz wartość i kolor (S pik, H kier, D karo, C trefl), np. AS 10H KD.',
        conflict: 'W taliach nie ma tylu takich samych kart. Użyj więcej talii.',
      },
      drill: {
        label: 'Ręce do ćwiczenia',
        unset: 'Żadne: całe rozgrywki',
        values: {
          all: 'Wszystkie rodzaje',
          hard: 'Twarde ręce',
          soft: 'Miękkie ręce',
          pairs: 'Pary',
        },
        other: 'Własna lista',
        example: '10 6 v 10, A 7 v 9',
        invalid: 'Wpisz ręce poniżej 21 przeciw karcie krupiera, np. 10 6 v 10, A 7 v 9.',
        conflict: 'Wyczyść „Pierwsze rozdawane karty” i użyj dość talii dla tych rąk.',
      },
      soft17: { label: 'Przy miękkiej 17 krupier', values: { stand: 'Pasuje', hit: 'Dobiera' } },
      blackjackPays: { label: 'Blackjack płaci', values: { '3:2': '3 do 2', '6:5': '6 do 5' } },
      doubleAfterSplit: { label: 'Pozwól podwajać po rozdzieleniu' },
      surrenderRule: { label: 'Poddanie', values: { off: 'Niedozwolone', late: 'Dozwolone' } },
      minBet: {
        label: 'Najniższy zakład',
        conflict: 'Najniższy zakład nie może przekraczać najwyższego ani żetonów na start.',
      },
      maxBet: {
        label: 'Najwyższy zakład',
        conflict: 'Najniższy zakład nie może przekraczać najwyższego ani żetonów na start.',
      },
      startChips: {
        label: 'Żetony na start',
        conflict: 'Najniższy zakład nie może przekraczać najwyższego ani żetonów na start.',
      },
      coach: {
        label: 'Trener',
        help: 'Daje rady i ocenia każdą decyzję. Na treningu jest zawsze.',
        conflict:
          'Przy prostych zasadach nie ma o czym decydować. Wybierz inne albo wyłącz trenera.',
      },
    },
  },
  'pt-BR': {
    name: 'Blackjack',
    summary: 'Vença o computador no 21.',
    recipes: {
      drill: {
        name: 'Treino de estratégia',
        summary: 'Dez decisões de blackjack, com treinador.',
        attributes: { heading: 'Pedir ou parar?' },
      },
    },
    settings: {
      rules: {
        label: 'Regras',
        help: 'As de cassino trazem apostas, dobrar, dividir e treinos.',
        values: { simple: 'Simples', classic: 'Clássicas', casino: 'Cassino' },
      },
      autoDeal: { label: 'Pular as boas-vindas' },
      decks: { label: 'Baralhos em jogo', values: { infinite: 'Infinitos' } },
      stack: {
        label: 'Primeiras cartas a sair',
        help: 'Na ordem: jogador, computador, jogador, carta oculta.',
        example: '3C QS JH KD',
        invalid: 'Escreva o valor e o naipe (S espadas, H copas, D ouros, C paus), como AS 10H KD.',
        conflict: 'Não há tantas cópias de uma mesma carta. Use mais baralhos.',
      },
      drill: {
        label: 'Mãos para treinar',
        unset: 'Nenhuma: jogar partidas inteiras',
        values: { all: 'Todos os tipos', hard: 'Mãos duras', soft: 'Mãos macias', pairs: 'Pares' },
        other: 'Minha própria lista',
        example: '10 6 v 10, A 7 v 9',
        invalid: 'Escreva mãos abaixo de 21 contra a carta da banca, como 10 6 v 10, A 7 v 9.',
        conflict: 'Esvazie “Primeiras cartas a sair” e use baralhos suficientes para estas mãos.',
      },
      soft17: { label: 'Com 17 macio, a banca', values: { stand: 'Para', hit: 'Pede' } },
      blackjackPays: {
        label: 'Um blackjack paga',
        values: { '3:2': '3 para 2', '6:5': '6 para 5' },
      },
      doubleAfterSplit: { label: 'Permitir dobrar depois de dividir' },
      surrenderRule: { label: 'Desistência', values: { off: 'Proibida', late: 'Permitida' } },
      minBet: {
        label: 'Aposta mínima',
        conflict: 'A aposta mínima não pode passar da máxima nem das fichas iniciais.',
      },
      maxBet: {
        label: 'Aposta máxima',
        conflict: 'A aposta mínima não pode passar da máxima nem das fichas iniciais.',
      },
      startChips: {
        label: 'Fichas iniciais',
        conflict: 'A aposta mínima não pode passar da máxima nem das fichas iniciais.',
      },
      coach: {
        label: 'Treinador',
        help: 'Dá dicas e avalia cada decisão. Um treino sempre tem um.',
        conflict: 'Nas regras simples não há o que decidir. Escolha outras ou tire o treinador.',
      },
    },
  },
  tr: {
    name: 'Blackjack',
    summary: '21’de bilgisayarı yen.',
    recipes: {
      drill: {
        name: 'Strateji alıştırması',
        summary: 'Koç eşliğinde on blackjack kararı.',
        attributes: { heading: 'Çek mi, kal mı?' },
      },
    },
    settings: {
      rules: {
        label: 'Kurallar',
        help: 'Casino kuralları bahis, katlama, bölme ve alıştırma ekler.',
        values: { simple: 'Basit', classic: 'Klasik', casino: 'Casino' },
      },
      autoDeal: { label: 'Karşılamayı atla' },
      decks: { label: 'Deste sayısı', values: { infinite: 'Sonsuz' } },
      stack: {
        label: 'İlk dağıtılacak kartlar',
        help: 'Sırayla: oyuncu, bilgisayar, oyuncu, kapalı kart.',
        example: '3C QS JH KD',
        invalid:
          'Kartın değerini ve türünü yaz (S maça, H kupa, D karo, C sinek); örneğin AS 10H KD.',
        conflict: 'Destelerde aynı karttan bu kadar yok. Daha çok deste kullan.',
      },
      drill: {
        label: 'Çalışılacak eller',
        unset: 'Yok: tam oyun oyna',
        values: { all: 'Her tür', hard: 'Sert eller', soft: 'Yumuşak eller', pairs: 'Çiftler' },
        other: 'Kendi listem',
        example: '10 6 v 10, A 7 v 9',
        invalid: 'Krupiyenin kartına karşı 21’in altındaki elleri yaz; örneğin 10 6 v 10, A 7 v 9.',
        conflict:
          '“İlk dağıtılacak kartlar” alanını boşalt ve bu ellere yetecek kadar deste kullan.',
      },
      soft17: { label: 'Yumuşak 17’de krupiye', values: { stand: 'Kalır', hit: 'Kart çeker' } },
      blackjackPays: { label: 'Blackjack ödemesi', values: { '3:2': '3:2', '6:5': '6:5' } },
      doubleAfterSplit: { label: 'Böldükten sonra katlamaya izin ver' },
      surrenderRule: { label: 'Çekilme', values: { off: 'Yok', late: 'Var' } },
      minBet: {
        label: 'En düşük bahis',
        conflict: 'En düşük bahis, en yüksek bahisten veya başlangıç çiplerinden fazla olamaz.',
      },
      maxBet: {
        label: 'En yüksek bahis',
        conflict: 'En düşük bahis, en yüksek bahisten veya başlangıç çiplerinden fazla olamaz.',
      },
      startChips: {
        label: 'Başlangıç çipleri',
        conflict: 'En düşük bahis, en yüksek bahisten veya başlangıç çiplerinden fazla olamaz.',
      },
      coach: {
        label: 'Koç',
        help: 'İpucu verir ve her kararı değerlendirir. Alıştırmada her zaman vardır.',
        conflict: 'Basit kurallarda verilecek karar yok. Başka kurallar seç ya da koçu kapat.',
      },
    },
  },
  'zh-CN': {
    name: '21点',
    summary: '比电脑更接近 21 点。',
    recipes: {
      drill: {
        name: '策略练习',
        summary: '在教练指导下做十次 21 点决策。',
        attributes: { heading: '要牌还是停牌？' },
      },
    },
    settings: {
      rules: {
        label: '规则',
        help: '赌场规则增加下注、加倍、分牌和练习。',
        values: { simple: '简单', classic: '经典', casino: '赌场' },
      },
      autoDeal: { label: '跳过欢迎画面' },
      decks: { label: '牌的副数', values: { infinite: '无限' } },
      stack: {
        label: '最先发的牌',
        help: '顺序为：玩家、电脑、玩家、暗牌。',
        example: '3C QS JH KD',
        invalid: '请写出点数和花色字母（S 黑桃、H 红桃、D 方块、C 梅花），例如 AS 10H KD。',
        conflict: '同一张牌没有这么多。请增加副数。',
      },
      drill: {
        label: '要练习的手牌',
        unset: '无：玩完整牌局',
        values: { all: '所有类型', hard: '硬牌', soft: '软牌', pairs: '对子' },
        other: '自定义列表',
        example: '10 6 v 10, A 7 v 9',
        invalid: '请写出小于 21 点的手牌和庄家的明牌，例如 10 6 v 10, A 7 v 9。',
        conflict: '请清空“最先发的牌”，并使用足够的副数。',
      },
      soft17: { label: '庄家在软 17 点时', values: { stand: '停牌', hit: '要牌' } },
      blackjackPays: { label: '黑杰克的赔率', values: { '3:2': '3:2', '6:5': '6:5' } },
      doubleAfterSplit: { label: '允许分牌后加倍' },
      surrenderRule: { label: '投降', values: { off: '不允许', late: '允许' } },
      minBet: { label: '最低下注', conflict: '最低下注不能高于最高下注或初始筹码。' },
      maxBet: { label: '最高下注', conflict: '最低下注不能高于最高下注或初始筹码。' },
      startChips: { label: '初始筹码', conflict: '最低下注不能高于最高下注或初始筹码。' },
      coach: {
        label: '教练',
        help: '给出提示并点评每次决策。练习中始终有教练。',
        conflict: '简单规则没有需要决策的地方。请换一种规则，或关闭教练。',
      },
    },
  },
};

// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  ar: {
    name: 'الألوان',
    summary: 'اعرف اللون من أرقامه.',
    recipes: {
      daily: {
        name: 'التحدي اليومي',
        summary: 'خمسة ألوان جديدة كل يوم، مع سلسلة أيام.',
        attributes: { heading: 'لون اليوم' },
      },
    },
    settings: {
      colors: {
        label: 'ألوانك الخاصة',
        help: 'رموز تفصل بينها فواصل، ولكل منها اسم إن شئت. اتركه فارغًا لألوان عشوائية.',
        example: 'طوبي \u2066#b5432e\u2069, سماوي \u2066#8ecae6\u2069, \u2066#2a9d8f\u2069',
        invalid: 'اكتب من لونين إلى 200 لون مختلف، مثل \u2066#b5432e\u2069، تفصل بينها فواصل.',
      },
      choices: { label: 'عدد الألوان المعروضة' },
      difficulty: { label: 'الصعوبة', values: { easy: 'سهل', normal: 'عادي', hard: 'صعب' } },
      tries: {
        label: 'الأخطاء التي تُخسر بها الجولة',
        unset: 'بلا حد',
        conflict: 'اجعل الأخطاء المسموح بها أقل من عدد الألوان.',
      },
      format: { label: 'صيغة كتابة الألوان', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'تلميحات بعد الخطأ' },
    },
  },
  de: {
    name: 'Farben',
    summary: 'Die Farbe an ihren Zahlen erkennen.',
    recipes: {
      daily: {
        name: 'Tagesquiz',
        summary: 'Jeden Tag fünf neue Farben, mit Serie.',
        attributes: { heading: 'Farbe des Tages' },
      },
    },
    settings: {
      colors: {
        label: 'Deine eigenen Farben',
        help: 'Farbcodes, durch Kommas getrennt, auf Wunsch mit Namen. Leer lassen für zufällige Farben.',
        example: 'Ziegel #b5432e, Himmel #8ecae6, #2a9d8f',
        invalid: 'Schreibe 2 bis 200 verschiedene Farben wie #b5432e, durch Kommas getrennt.',
      },
      choices: { label: 'Farben zur Auswahl' },
      difficulty: {
        label: 'Schwierigkeit',
        values: { easy: 'Leicht', normal: 'Normal', hard: 'Schwer' },
      },
      tries: {
        label: 'Fehler, bis die Runde verloren ist',
        unset: 'Unbegrenzt',
        conflict: 'Erlaube weniger Fehler, als es Farben gibt.',
      },
      format: { label: 'Schreibweise der Farben', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'Tipps nach einem Fehler' },
    },
  },
  es: {
    name: 'Colores',
    summary: 'Adivina el color por sus números.',
    recipes: {
      daily: {
        name: 'Reto diario',
        summary: 'Cinco colores nuevos al día, con racha.',
        attributes: { heading: 'El color del día' },
      },
    },
    settings: {
      colors: {
        label: 'Tus propios colores',
        help: 'Códigos separados por comas, con nombre si quieres. Déjalo vacío para colores al azar.',
        example: 'Ladrillo #b5432e, Cielo #8ecae6, #2a9d8f',
        invalid: 'Escribe de 2 a 200 colores distintos, como #b5432e, separados por comas.',
      },
      choices: { label: 'Colores para elegir' },
      difficulty: {
        label: 'Dificultad',
        values: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
      },
      tries: {
        label: 'Fallos para perder la ronda',
        unset: 'Sin límite',
        conflict: 'Permite menos fallos que colores.',
      },
      format: {
        label: 'Los colores se escriben en',
        values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' },
      },
      hints: { label: 'Pistas tras un fallo' },
    },
  },
  fr: {
    name: 'Couleurs',
    summary: 'Trouvez la couleur d’après ses nombres.',
    recipes: {
      daily: {
        name: 'Quiz du jour',
        summary: 'Cinq nouvelles couleurs par jour, avec une série.',
        attributes: { heading: 'La couleur du jour' },
      },
    },
    settings: {
      colors: {
        label: 'Vos propres couleurs',
        help: 'Des codes séparés par des virgules, avec un nom si vous voulez. Laissez vide pour des couleurs au hasard.',
        example: 'Brique #b5432e, Ciel #8ecae6, #2a9d8f',
        invalid:
          'Écrivez de 2 à 200 couleurs différentes, comme #b5432e, séparées par des virgules.',
      },
      choices: { label: 'Couleurs proposées' },
      difficulty: {
        label: 'Difficulté',
        values: { easy: 'Facile', normal: 'Normale', hard: 'Difficile' },
      },
      tries: {
        label: 'Erreurs qui font perdre la manche',
        unset: 'Sans limite',
        conflict: 'Autorisez moins d’erreurs qu’il n’y a de couleurs.',
      },
      format: {
        label: 'Les couleurs s’écrivent en',
        values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' },
      },
      hints: { label: 'Indices après une erreur' },
    },
  },
  it: {
    name: 'Colori',
    summary: 'Indovina il colore dai suoi numeri.',
    recipes: {
      daily: {
        name: 'Quiz del giorno',
        summary: 'Cinque nuovi colori al giorno, con una serie.',
        attributes: { heading: 'Il colore del giorno' },
      },
    },
    settings: {
      colors: {
        label: 'I tuoi colori',
        help: 'Codici separati da virgole, con un nome se vuoi. Lascia vuoto per colori casuali.',
        example: 'Mattone #b5432e, Cielo #8ecae6, #2a9d8f',
        invalid: 'Scrivi da 2 a 200 colori diversi, come #b5432e, separati da virgole.',
      },
      choices: { label: 'Colori tra cui scegliere' },
      difficulty: {
        label: 'Difficoltà',
        values: { easy: 'Facile', normal: 'Normale', hard: 'Difficile' },
      },
      tries: {
        label: 'Errori che fanno perdere il round',
        unset: 'Nessun limite',
        conflict: 'Consenti meno errori di quanti sono i colori.',
      },
      format: { label: 'I colori sono scritti in', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'Aiuti dopo un errore' },
    },
  },
  ja: {
    name: '色当て',
    summary: '数値から色を当てる。',
    recipes: {
      daily: {
        name: '毎日クイズ',
        summary: '毎日5つの新しい色。連続記録つき。',
        attributes: { heading: '今日の色' },
      },
    },
    settings: {
      colors: {
        label: '自分で決める色',
        help: 'カラーコードを半角カンマで区切ります。名前も付けられます。空欄ならランダムな色になります。',
        example: 'れんが #b5432e, 空色 #8ecae6, #2a9d8f',
        invalid: '#b5432e のような異なる色を2～200個、半角カンマで区切って入力してください。',
      },
      choices: { label: '選べる色の数' },
      difficulty: {
        label: '難易度',
        values: { easy: 'かんたん', normal: 'ふつう', hard: 'むずかしい' },
      },
      tries: {
        label: 'ラウンド負けになるミスの数',
        unset: '無制限',
        conflict: 'ミスの数は色の数より少なくしてください。',
      },
      format: { label: '色の表記', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'ミスの後にヒントを出す' },
    },
  },
  nl: {
    name: 'Kleuren',
    summary: 'Herken de kleur aan de getallen.',
    recipes: {
      daily: {
        name: 'Dagelijkse quiz',
        summary: 'Elke dag vijf nieuwe kleuren, met een reeks.',
        attributes: { heading: 'Kleur van de dag' },
      },
    },
    settings: {
      colors: {
        label: 'Je eigen kleuren',
        help: 'Codes met komma’s ertussen, eventueel met een naam. Laat leeg voor willekeurige kleuren.',
        example: 'Baksteen #b5432e, Lucht #8ecae6, #2a9d8f',
        invalid: 'Schrijf 2 tot 200 verschillende kleuren, zoals #b5432e, met komma’s ertussen.',
      },
      choices: { label: 'Kleuren om uit te kiezen' },
      difficulty: {
        label: 'Moeilijkheid',
        values: { easy: 'Makkelijk', normal: 'Normaal', hard: 'Moeilijk' },
      },
      tries: {
        label: 'Fouten waarna de ronde verloren is',
        unset: 'Onbeperkt',
        conflict: 'Sta minder fouten toe dan er kleuren zijn.',
      },
      format: {
        label: 'Kleuren worden geschreven als',
        values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' },
      },
      hints: { label: 'Hints na een fout' },
    },
  },
  pl: {
    name: 'Kolory',
    summary: 'Rozpoznaj kolor po jego liczbach.',
    recipes: {
      daily: {
        name: 'Codzienny quiz',
        summary: 'Pięć nowych kolorów dziennie, z serią.',
        attributes: { heading: 'Kolor dnia' },
      },
    },
    settings: {
      colors: {
        label: 'Własne kolory',
        help: 'Kody po przecinku, jeśli chcesz, z nazwami. Zostaw puste, aby kolory były losowe.',
        example: 'Cegła #b5432e, Niebo #8ecae6, #2a9d8f',
        invalid: 'Wpisz po przecinku od 2 do 200 różnych kolorów, np. #b5432e.',
      },
      choices: { label: 'Kolory do wyboru' },
      difficulty: {
        label: 'Poziom',
        values: { easy: 'Łatwy', normal: 'Normalny', hard: 'Trudny' },
      },
      tries: {
        label: 'Błędy, po których runda przepada',
        unset: 'Bez limitu',
        conflict: 'Pozwól na mniej błędów, niż jest kolorów.',
      },
      format: { label: 'Zapis kolorów', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'Podpowiedzi po błędzie' },
    },
  },
  'pt-BR': {
    name: 'Cores',
    summary: 'Descubra a cor pelos números.',
    recipes: {
      daily: {
        name: 'Desafio diário',
        summary: 'Cinco cores novas a cada dia.',
        attributes: { heading: 'A cor do dia' },
      },
    },
    settings: {
      colors: {
        label: 'Suas próprias cores',
        help: 'Códigos separados por vírgulas, com nome se quiser. Deixe vazio para cores ao acaso.',
        example: 'Tijolo #b5432e, Céu #8ecae6, #2a9d8f',
        invalid: 'Escreva de 2 a 200 cores diferentes, como #b5432e, separadas por vírgulas.',
      },
      choices: { label: 'Cores para escolher' },
      difficulty: {
        label: 'Dificuldade',
        values: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
      },
      tries: {
        label: 'Erros que perdem a rodada',
        unset: 'Sem limite',
        conflict: 'Permita menos erros do que há cores.',
      },
      format: { label: 'As cores são escritas em', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'Dicas depois de um erro' },
    },
  },
  tr: {
    name: 'Renkler',
    summary: 'Rengi sayılarından bul.',
    recipes: {
      daily: {
        name: 'Günlük test',
        summary: 'Her gün beş yeni renk ve bir seri.',
        attributes: { heading: 'Günün rengi' },
      },
    },
    settings: {
      colors: {
        label: 'Kendi renklerin',
        help: 'Virgülle ayrılmış kodlar; istersen adlarıyla. Rastgele renkler için boş bırak.',
        example: 'Kiremit #b5432e, Gök #8ecae6, #2a9d8f',
        invalid: '#b5432e gibi, 2 ile 200 arasında farklı rengi virgülle ayırarak yaz.',
      },
      choices: { label: 'Seçilebilecek renk sayısı' },
      difficulty: { label: 'Zorluk', values: { easy: 'Kolay', normal: 'Normal', hard: 'Zor' } },
      tries: {
        label: 'Turu kaybettiren yanlış sayısı',
        unset: 'Sınırsız',
        conflict: 'Renk sayısından daha az yanlışa izin ver.',
      },
      format: { label: 'Renklerin yazılışı', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: 'Yanlıştan sonra ipucu' },
    },
  },
  'zh-CN': {
    name: '猜颜色',
    summary: '根据数值选出颜色。',
    recipes: {
      daily: {
        name: '每日一测',
        summary: '每天五种新颜色，记录连续天数。',
        attributes: { heading: '今日颜色' },
      },
    },
    settings: {
      colors: {
        label: '自定义颜色',
        help: '用英文逗号分隔的颜色代码，可以加上名称。留空则使用随机颜色。',
        example: '砖红 #b5432e, 天蓝 #8ecae6, #2a9d8f',
        invalid: '请填写 2 到 200 种不同的颜色，例如 #b5432e，并用英文逗号分隔。',
      },
      choices: { label: '可选的颜色数' },
      difficulty: { label: '难度', values: { easy: '简单', normal: '普通', hard: '困难' } },
      tries: { label: '错几次输掉回合', unset: '不限', conflict: '允许的错误次数要少于颜色数。' },
      format: { label: '颜色的写法', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
      hints: { label: '答错后给提示' },
    },
  },
};

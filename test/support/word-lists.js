/** Letters of seven scripts. Each takes one cell of a puzzle. */
export const SCRIPTS = {
  Latin: 'Ø Č ß Ö A E I L N R S T',
  Cyrillic: 'А Е Ё Й К Л М Н О Р С Т',
  Greek: 'Α Ά Ε Η Ι Κ Λ Ν Ο Ρ Σ Τ',
  Hebrew: 'א ב ו י ל מ ם נ ר שׁ ת ה',
  Arabic: 'ا أ ب ت ة ر س ل م ن و يَ',
  Devanagari: 'क कि का ता ब म न र ल स्त क्ष पा',
  kana: 'か が き ぎ し ょ う っ た ん ー の',
};

const split = (text) => text.trim().split(/\s+/);

/** Lists such as a class would be given. */
export const LISTS = {
  English: split(`kitchen window garden stairs ceiling mirror carpet pillow blanket shelf
    drawer curtain ladder basket candle bucket kettle towel chimney cellar`),
  German: split(`Straße Bahnhof Fahrrad Brücke Kreuzung Ampel Rathaus Bäckerei Kirche Markt
    Schule Krankenhaus Haltestelle Brunnen Museum Bücherei Spielplatz Turm Fluss Gehweg`),
  Russian: split(`собака кошка лошадь корова медведь волк лиса заяц белка ёжик
    ворона лягушка черепаха обезьяна верблюд олень курица утка свинья мышь`),
  Greek: split(`θάλασσα βουνό ποτάμι δέντρο ήλιος φεγγάρι αστέρι σύννεφο βροχή άνεμος νησί λίμνη`),
};

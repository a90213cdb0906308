// German, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'Wer es erstellt hat, muss die Liste korrigieren.',
  atEntry: 'Eintrag {place} („{name}“): {reason}',
  atRow: 'Zeile {place} („{name}“): {reason}',
  pairCount: 'Das Spiel braucht {min} bis {max} Paare, diese Liste hat {count}.',
  sliceCount: 'Das Rad braucht {min} bis {max} Felder, diese Liste hat {count}.',
  symbolCount: 'Die Walzen brauchen {min} bis {max} verschiedene Symbole, diese Liste hat {count}.',
  colorCount: 'Das Spiel braucht {min} bis {max} verschiedene Farben, diese Liste hat {count}.',
  tooManyRows: 'Eine Liste darf höchstens {max} Zeilen haben. Teile diese auf.',
  tooHeavy: 'Bilder und Töne belegen über {max} MB. Entferne einige oder gib ihre Adresse an.',
  emptyEntry: 'Gib einen Text, ein Bild oder einen Ton an.',
  needsName: 'Gib einen Namen oder ein Bild an.',
  longText: 'Ein Text darf höchstens {max} Zeichen haben.',
  longCode: 'Ein Code darf höchstens {max} Zeichen haben.',
  badWeight: 'Schreibe die Chance als Zahl, etwa 5, 0,5 oder 1000.',
  needsPercent: 'Schreibe die Chance in %, wie die anderen.',
  percentTotal: 'Die Chancen ergeben {total} % statt 100 %.',
  badColor: 'Wähle eine andere Farbe, etwa #e33 oder teal.',
  badOutcome: 'Schreibe das Ergebnis als „win“ oder „loss“.',
  sameName: 'Ein anderer Preis hat schon diesen Namen oder diese ID. Benenne einen davon um.',
  sameLook: 'Ein früheres Symbol sieht genauso aus. Ändere eines oder gib beiden dieselbe ID.',
  thirdInPair: 'Das Paar „{pair}“ hat schon zwei Karten.',
  noPartner: 'Das Gegenstück fehlt. Ergänze es oder entferne den Eintrag.',
  bareText:
    'Es ist unklar, was „{text}“ ist. Setze jeden Eintrag in ein eigenes <span> oder eine eigene Tabellenzeile.',
  crowdedRow: 'Sie hat {count} Einträge. Behalte nur {max}.',
  noWords:
    'Ein Rätsel braucht mindestens zwei Antworten mit {min} bis {max} Buchstaben, ohne andere Zeichen.',
  noCrossing:
    'Die Antworten haben keinen Buchstaben gemeinsam und können sich nicht kreuzen. Füge Wörter hinzu.',
};

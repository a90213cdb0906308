// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.refusals.js';

export const texts: Translation<typeof english> = {
  refusedHint: 'Chi l’ha creato deve correggere l’elenco.',
  atEntry: 'Voce {place} («{name}»): {reason}',
  atRow: 'Riga {place} («{name}»): {reason}',
  pairCount: 'Il gioco accetta da {min} a {max} coppie, e questo elenco ne ha {count}.',
  sliceCount: 'La ruota accetta da {min} a {max} spicchi, e questo elenco ne ha {count}.',
  symbolCount: 'I rulli accettano da {min} a {max} simboli diversi, e questo elenco ne ha {count}.',
  colorCount: 'Il gioco accetta da {min} a {max} colori diversi, e questo elenco ne ha {count}.',
  tooManyRows: 'Un elenco può avere al massimo {max} righe. Dividi questo.',
  tooHeavy: 'Immagini e suoni superano {max} MB. Togline alcuni o indicane l’indirizzo.',
  emptyEntry: 'Aggiungi un testo, un’immagine o un suono.',
  needsName: 'Aggiungi un nome o un’immagine.',
  longText: 'Un testo può avere al massimo {max} caratteri.',
  longCode: 'Un codice può avere al massimo {max} caratteri.',
  badWeight: 'Scrivi la probabilità come numero, ad esempio 5, 0,5 o 1000.',
  needsPercent: 'Scrivi la probabilità in %, come le altre.',
  percentTotal: 'Le probabilità danno in totale {total}%, non 100%.',
  badColor: 'Scegli un altro colore, come #e33 o teal.',
  badOutcome: 'Scrivi l’esito come «win» o «loss».',
  sameName: 'Un altro premio ha già questo nome o id. Rinominane uno.',
  sameLook:
    'Un simbolo precedente ha lo stesso aspetto. Cambiane uno o dai a entrambi lo stesso id.',
  thirdInPair: 'La coppia «{pair}» ha già due carte.',
  noPartner: 'Manca l’altra metà della coppia. Completala o toglila.',
  bareText:
    'Non è chiaro che cosa sia «{text}». Metti ogni voce in un proprio <span> o in una propria riga di tabella.',
  crowdedRow: 'Ha {count} voci. Lasciane solo {max}.',
  noWords: 'Servono almeno due risposte da {min} a {max} lettere, senza altri segni.',
  noCrossing:
    'Le risposte non hanno lettere in comune e non possono incrociarsi. Aggiungi altre parole.',
};

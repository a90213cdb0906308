import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Consegna',
  handInOnceMore: 'Riconsegna',
  handInName: 'Il tuo nome',
  handInNoName: 'Scrivi il tuo nome',
  handInCode: 'Il tuo codice del risultato',
  handInHow: 'Invia questo codice al tuo insegnante.',
  handInRename: 'Cambia il nome',
  handInCopy: 'Copia',
  handInSave: 'Salva',
  handInCopied: 'Copiato. Ora incollalo in un messaggio al tuo insegnante.',
  handInCopyByHand: 'Seleziona il codice e copialo a mano.',
  handInSaved: 'Cerca il file nei download e invialo al tuo insegnante.',
  handInSent: 'Il tuo risultato è stato inviato.',
};

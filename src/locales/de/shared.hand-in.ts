import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Abgeben',
  handInOnceMore: 'Erneut abgeben',
  handInName: 'Dein Name',
  handInNoName: 'Schreib deinen Namen',
  handInCode: 'Dein Ergebniscode',
  handInHow: 'Schick diesen Code an deine Lehrkraft.',
  handInRename: 'Namen ändern',
  handInCopy: 'Kopieren',
  handInSave: 'Speichern',
  handInCopied: 'Kopiert. Füge ihn jetzt in eine Nachricht an deine Lehrkraft ein.',
  handInCopyByHand: 'Markiere den Code und kopiere ihn selbst.',
  handInSaved: 'Such die Datei in deinen Downloads und schick sie an deine Lehrkraft.',
  handInSent: 'Dein Ergebnis wurde gesendet.',
};

import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Inleveren',
  handInOnceMore: 'Opnieuw inleveren',
  handInName: 'Je naam',
  handInNoName: 'Vul je naam in',
  handInCode: 'Je resultaatcode',
  handInHow: 'Stuur deze code naar je docent.',
  handInRename: 'Naam wijzigen',
  handInCopy: 'Kopiëren',
  handInSave: 'Opslaan',
  handInCopied: 'Gekopieerd. Plak de code nu in een bericht aan je docent.',
  handInCopyByHand: 'Selecteer de code en kopieer hem zelf.',
  handInSaved: 'Zoek het bestand in je downloads en stuur het naar je docent.',
  handInSent: 'Je resultaat is verstuurd.',
};

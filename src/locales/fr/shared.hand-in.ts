import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Rendre',
  handInOnceMore: 'Rendre à nouveau',
  handInName: 'Votre nom',
  handInNoName: 'Écrivez votre nom',
  handInCode: 'Votre code de résultat',
  handInHow: 'Envoyez ce code à votre professeur.',
  handInRename: 'Changer le nom',
  handInCopy: 'Copier',
  handInSave: 'Enregistrer',
  handInCopied: 'Copié. Collez-le maintenant dans un message à votre professeur.',
  handInCopyByHand: 'Sélectionnez le code et copiez-le vous-même.',
  handInSaved: 'Cherchez le fichier dans vos téléchargements et envoyez-le à votre professeur.',
  handInSent: 'Votre résultat a été envoyé.',
};

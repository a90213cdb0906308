// French, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Manche',
  roundOf: '{round}/{rounds}',
  roundsWon: 'Manches gagnées : {won} sur {count}',
  copy: 'Copier le résultat',
  copied: 'Copié !',
  restart: 'Recommencer',
  fullscreen: 'Plein écran',
  exitFullscreen: 'Quitter le plein écran',
  oldBrowser: 'Ce jeu nécessite un navigateur plus récent.',
  limit: 'Cette partie a atteint sa limite de coups.',
  required: 'Terminez d’abord la partie.',
};

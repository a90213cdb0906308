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
  loadAgain: 'Recharger le jeu',
  limit: 'Cette partie a atteint sa limite de coups.',
  required: 'Terminez d’abord la partie.',
  refused: 'Ce jeu n’est pas encore jouable',
  confirmYes: 'Oui',
  confirmNo: 'Non',
  newGame: 'Nouvelle partie',
  newGameQuestion: 'Commencer une nouvelle partie ? Ce résultat sera perdu.',
  handedIn: 'Ce résultat a déjà été remis.',
  handInAgain: 'Le remettre à nouveau',
  sending: 'Envoi…',
  notSent: 'L’envoi a échoué. Vérifiez la connexion et réessayez.',
};

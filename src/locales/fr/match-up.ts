import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Les paires',
  prompts: 'Questions',
  answers: 'Réponses',
  begin: 'Choisissez deux pièces qui vont ensemble.',
  otherHalf: 'Et maintenant, son autre moitié.',
  fits: 'Ça s’emboîte ! Encore {count}.',
  misfit: 'Ces deux-là ne vont pas ensemble. Réessayez.',
  cleared: 'Plateau terminé !',
  flawless: 'Plateau terminé, sans faute !',
  knew: 'Juste du premier coup',
  missed: 'À revoir',
};

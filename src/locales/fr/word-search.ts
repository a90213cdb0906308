import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Mots mêlés',
  grid: 'Lettres',
  words: 'Mots à trouver',
  begin: 'Marque la première et la dernière lettre.',
  lastLetter: 'Maintenant, la dernière lettre.',
  found: '{word} ! Encore {count}.',
  noWord: 'Ce n’est pas un des mots restants.',
  isFound: 'trouvé',
};

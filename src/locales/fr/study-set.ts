import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Kit de révision',
  knownCount: 'Acquis',
  test: 'Test',
  upNext: 'À suivre',
  begin: 'Choisis un jeu pour apprendre cette liste.',
  choose: 'Ton dernier test donne ta note.',
  missesFirst: 'Le prochain jeu commence par tes erreurs ({count}).',
  allKnown: 'Tu connais toute la liste.',
  knowsOf: '{right} sur {count} acquis',
  practised: 'Entraînement terminé',
  play: 'Commencer : {name}',
  resume: 'Reprendre : {name}',
  back: 'Tous les jeux',
  loading: 'Chargement…',
  failed: 'Ce jeu ne s’est pas chargé. Choisis-le pour réessayer.',
};

import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Set di studio',
  knownCount: 'Imparate',
  test: 'Test',
  upNext: 'Prossimo',
  begin: 'Scegli un gioco per imparare questa lista.',
  choose: 'Il tuo ultimo test dà il voto.',
  missesFirst: 'Il prossimo gioco parte dai tuoi errori ({count}).',
  allKnown: 'Sai tutta la lista.',
  knowsOf: '{right} su {count} imparate',
  practised: 'Esercizio finito',
  play: 'Inizia: {name}',
  resume: 'Continua: {name}',
  back: 'Tutti i giochi',
  loading: 'Caricamento…',
  failed: 'Il gioco non si è caricato. Sceglilo per riprovare.',
};

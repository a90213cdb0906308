import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Abbina le coppie',
  prompts: 'Domande',
  answers: 'Risposte',
  begin: 'Scegli due tessere che vanno insieme.',
  otherHalf: 'Ora l’altra metà.',
  fits: 'Combacia! Ancora {count}.',
  misfit: 'Queste due non combaciano. Riprova.',
  cleared: 'Tavolo completato!',
  flawless: 'Tavolo completato, senza errori!',
  knew: 'Giusto al primo colpo',
  missed: 'Da ripassare',
};

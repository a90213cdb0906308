import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Oefenset',
  knownCount: 'Gekend',
  test: 'Toets',
  upNext: 'Volgende',
  begin: 'Kies een spel om deze lijst te leren.',
  choose: 'Je laatste toets bepaalt je cijfer.',
  missesFirst: 'Het volgende spel begint met je fouten ({count}).',
  allKnown: 'Je kent de hele lijst.',
  knowsOf: '{right} van {count} gekend',
  practised: 'Oefening klaar',
  play: 'Start: {name}',
  resume: 'Verder: {name}',
  back: 'Alle spellen',
  loading: 'Laden…',
  failed: 'Dat spel is niet geladen. Kies het nog eens.',
};

import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Volgende',
  answered: 'Gedaan',
  practice: 'Oefenen',
  practise: 'Fouten oefenen ({count})',
  stopPractice: 'Stoppen',
  knewOf: '{right} van {count} in één keer goed',
  yourAnswer: 'Jouw antwoord:',
  listen: 'Luisteren: {name}',
  aPicture: 'Een afbeelding',
  aSound: 'Een geluid',
  letters: 'Speciale letters',
};

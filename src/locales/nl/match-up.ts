import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Koppelen',
  prompts: 'Vragen',
  answers: 'Antwoorden',
  begin: 'Kies twee stukjes die bij elkaar horen.',
  otherHalf: 'Nu de andere helft.',
  fits: 'Het past! Nog {count}.',
  misfit: 'Die twee passen niet. Probeer het nog eens.',
  cleared: 'Bord leeg!',
  flawless: 'Bord leeg, zonder fouten!',
  knew: 'In één keer goed',
  missed: 'Om te oefenen',
};

import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Zuordnen',
  prompts: 'Fragen',
  answers: 'Antworten',
  begin: 'Wähle zwei Teile, die zusammengehören.',
  otherHalf: 'Jetzt die andere Hälfte.',
  fits: 'Passt! Noch {count}.',
  misfit: 'Die beiden passen nicht. Versuch es noch mal.',
  cleared: 'Alles zugeordnet!',
  flawless: 'Alles zugeordnet, ohne Fehler!',
  knew: 'Auf Anhieb richtig',
  missed: 'Zum Üben',
};

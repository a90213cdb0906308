import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Krzyżówka',
  across: 'Poziomo',
  down: 'Pionowo',
  lengths: 'Litery: {lengths}',
  blank: 'puste',
  begin: 'Enter przechodzi do następnego hasła.',
  check: 'Sprawdź',
  soFar: 'Na razie wszystko dobrze.',
  toCorrect: 'Słowa do poprawy: {count}.',
  accents: 'Prawie! Spójrz na znaki diakrytyczne.',
  full: 'Wszystko wpisane, ale są jeszcze błędy.',
  mistaken: 'Zawiera błąd',
};

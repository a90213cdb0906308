import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Crucigrama',
  across: 'Horizontales',
  down: 'Verticales',
  lengths: 'Letras: {lengths}',
  blank: 'vacío',
  begin: 'Intro pasa a la siguiente pista.',
  check: 'Comprobar',
  soFar: 'Todo bien hasta ahora.',
  toCorrect: 'Palabras por corregir: {count}.',
  accents: '¡Casi! Mira los acentos.',
  full: 'Está completo, pero aún hay errores.',
  mistaken: 'Tiene un error',
};

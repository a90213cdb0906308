import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Une las parejas',
  prompts: 'Preguntas',
  answers: 'Respuestas',
  begin: 'Elige dos piezas que vayan juntas.',
  otherHalf: 'Ahora su otra mitad.',
  fits: '¡Encaja! Por unir: {count}.',
  misfit: 'Esas dos no encajan. Prueba otra vez.',
  cleared: '¡Tablero completo!',
  flawless: '¡Tablero completo, sin fallos!',
  knew: 'Bien a la primera',
  missed: 'Para practicar',
};

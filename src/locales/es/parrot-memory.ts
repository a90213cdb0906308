// Spanish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'Memoria de loros',
  moves: 'Jugadas',
  time: 'Tiempo',
  clock: '{count} s',
  intro: 'Voltea dos cartas cada vez y encuentra las parejas.',
  howMany: '¿Cuántas cartas?',
  countHint: 'Escribe un número par del 4 al {count}.',
  first: 'Voltea una carta',
  second: 'Ahora busca su pareja',
  match: '¡Pareja! Llevas {found} de {count}.',
  miss: 'No son pareja',
  won: { one: '¡Ganaste en {count} jugada!', other: '¡Ganaste en {count} jugadas!' },
  took: { one: 'Tardaste {count} segundo.', other: 'Tardaste {count} segundos.' },
  score: { one: '{count} jugada en {time}', other: '{count} jugadas en {time}' },
  againQuestion: '¿Otra partida?',
  againHint: 'Escribe {yes} o {no}.',
  yes: 'sí',
  no: 'no',
  again: 'Otra partida',

  down: 'Carta {number}, boca abajo',
  up: 'Carta {number}, {face}',
  matched: 'Carta {number}, {face}, emparejada',
  picture: 'imagen {number}',
  pirate: 'loro pirata',
  chef: 'loro cocinero',
  painter: 'loro pintor',
  rocker: 'loro roquero',
  dj: 'loro DJ',
  unicorn: 'loro unicornio',
  samba: 'loro sambista',
};

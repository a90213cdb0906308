import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Set de estudio',
  knownCount: 'Sabidas',
  test: 'Prueba',
  upNext: 'Siguiente',
  begin: 'Elige un juego para aprender esta lista.',
  choose: 'Tu última prueba da tu nota.',
  missesFirst: 'El próximo juego empieza por tus fallos ({count}).',
  allKnown: 'Te sabes toda la lista.',
  knowsOf: '{right} de {count} sabidas',
  practised: 'Práctica terminada',
  play: 'Empezar: {name}',
  resume: 'Seguir: {name}',
  back: 'Todos los juegos',
  loading: 'Cargando…',
  failed: 'Ese juego no se cargó. Elígelo para reintentar.',
};

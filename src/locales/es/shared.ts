// Spanish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Ronda',
  roundOf: '{round}/{rounds}',
  roundsWon: { one: 'Ganaste {won} de {count} ronda', other: 'Ganaste {won} de {count} rondas' },
  copy: 'Copiar resultado',
  copied: '¡Copiado!',
  restart: 'Reiniciar',
  fullscreen: 'Pantalla completa',
  exitFullscreen: 'Salir de pantalla completa',
  oldBrowser: 'Este juego necesita un navegador más reciente.',
  loadAgain: 'Volver a cargar el juego',
  limit: 'Esta partida llegó al límite de jugadas.',
  required: 'Primero termina la partida.',
  refused: 'Aún no se puede jugar',
  confirmYes: 'Sí',
  confirmNo: 'No',
  newGame: 'Nueva partida',
  newGameQuestion: '¿Empezar otra partida? Se perderá este resultado.',
  handedIn: 'Este resultado ya se entregó.',
  handInAgain: 'Entregar de nuevo',
  sending: 'Enviando…',
  notSent: 'No se envió. Revisa la conexión e inténtalo de nuevo.',
};

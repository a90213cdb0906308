import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Tragamonedas de la suerte',
  credits: 'Créditos',
  marquee: 'Gana {count}',
  marqueeNoCredits: 'Gira y gana',

  welcome: '¡Hola, {name}!',
  goodLuck: '¡Buena suerte!',
  ready: {
    one: 'Cada giro cuesta {count} crédito.',
    other: 'Cada giro cuesta {count} créditos.',
  },
  notReady: 'La máquina aún no está lista.',
  spinning: 'Girando…',
  won: {
    one: '¡Ganaste {count} crédito!',
    many: '¡Ganaste {count} de créditos!',
    other: '¡Ganaste {count} créditos!',
  },
  wonNoCredits: '¡Ganaste!',
  broke: 'Te faltan créditos.',
  brokeTopup: 'Te faltan créditos: pulsa «{topup}».',
  reels: 'Rodillos',
  symbol: 'Símbolo {number}',

  odds: 'Líneas y probabilidades',
  payLines: 'Ganan tres iguales en fila, columna o diagonal.',
  chance: 'Probabilidad',
  payback: 'Retorno',

  topup: 'Recargar',
  simulation: 'Es una simulación. El código no se puede pagar y no se cobra nada.',
  pix: 'Código Pix simulado',
  pixCode: 'PIX-SIMULADO-SIN-VALOR-0000',
  add: '+{count}',
  balance: {
    one: 'Tienes {count} crédito.',
    many: 'Tienes {count} de créditos.',
    other: 'Tienes {count} créditos.',
  },
  close: 'Cerrar',
};

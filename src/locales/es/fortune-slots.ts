// Spanish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';

export const texts: Translation<typeof english> = {
  title: 'Rueda de la fortuna',
  credits: 'Créditos',
  marquee: 'Gana {count}',
  marqueeNoCredits: 'Gira y gana',

  invite: '¡Regístrate y prueba suerte!',
  name: 'Nombre completo',
  phone: 'Número de móvil',
  signUp: 'Empezar a jugar',
  nameMissing: 'Escribe tu nombre.',
  nameSingle: 'Falta el apellido.',
  nameLetters: 'El nombre debe tener letras.',
  nameLong: 'Usa hasta 100 caracteres.',
  phoneMissing: 'Escribe tu número.',
  phoneDigits: 'Usa solo dígitos.',
  phoneLength: 'Usa 11 dígitos, con prefijo.',
  phoneArea: 'Ese prefijo no es de Brasil.',
  phoneMobile: 'Pon un 9 tras el prefijo.',
  phoneRange: 'Usa de 7 a 15 dígitos.',

  welcome: '¡Hola, {name}!',
  goodLuck: '¡Buena suerte!',
  spin: 'Girar',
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
  lost: 'Esta vez no hubo suerte.',
  failed: 'El giro falló y no se cobró. Prueba otra vez.',
  broke: 'Te faltan créditos.',
  brokeTopup: 'Te faltan créditos: pulsa «{topup}».',
  reels: 'Rodillos',
  symbol: 'Símbolo {number}',

  odds: 'Líneas y probabilidades',
  payLines: 'Ganan tres iguales en fila, columna o diagonal.',
  chance: 'Probabilidad',
  payback: 'Retorno',
  remoteOdds: 'El organizador decide cada resultado.',

  topup: 'Recargar',
  simulation: 'Es una simulación. El código no se puede pagar y no se cobra nada.',
  pix: 'Código Pix simulado',
  pixCode: 'PIX-SIMULADO-SIN-VALOR-0000',
  copyCode: 'Copiar código',
  add: '+{count}',
  balance: {
    one: 'Tienes {count} crédito.',
    many: 'Tienes {count} de créditos.',
    other: 'Tienes {count} créditos.',
  },
  close: 'Cerrar',
};

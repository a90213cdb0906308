import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Roda da Fortuna',
  credits: 'Créditos',
  marquee: 'Ganhe {count}',
  marqueeNoCredits: 'Gire e ganhe',

  welcome: 'Boas-vindas, {name}!',
  goodLuck: 'Boa sorte!',
  ready: { one: 'Cada giro custa {count} crédito.', other: 'Cada giro custa {count} créditos.' },
  notReady: 'A máquina ainda não está pronta.',
  spinning: 'Girando…',
  won: { one: 'Você ganhou {count} crédito!', other: 'Você ganhou {count} créditos!' },
  wonNoCredits: 'Você ganhou!',
  broke: 'Sem créditos suficientes.',
  brokeTopup: 'Sem créditos: use “{topup}”.',
  reels: 'Rolos',
  symbol: 'Símbolo {number}',

  odds: 'Linhas e chances',
  payLines: 'Três iguais em linha, coluna ou diagonal ganham.',
  chance: 'Chance de ganhar',
  payback: 'Retorno',

  topup: 'Recarregar Créditos',
  simulation: 'Isto é uma simulação. O código não pode ser pago e nada é cobrado.',
  pix: 'Código Pix simulado',
  pixCode: 'PIX-SIMULADO-SEM-VALOR-0000',
  add: { one: '+{count} crédito', other: '+{count} créditos' },
  // Portuguese counts 0 as `one`, yet says "0 créditos", so this avoids the noun.
  balance: 'Seu saldo: {count}',
  close: 'Fechar',
};

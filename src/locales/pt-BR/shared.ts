import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'Rodada',
  roundOf: '{round}/{rounds}',
  roundsWon: { one: 'Ganhou {won} de {count} rodada', other: 'Ganhou {won} de {count} rodadas' },
  copy: 'Copiar resultado',
  copied: 'Copiado!',
  restart: 'Recomeçar',
  fullscreen: 'Tela cheia',
  exitFullscreen: 'Sair da tela cheia',
  oldBrowser: 'Este jogo precisa de um navegador mais recente.',
  loadAgain: 'Carregar o jogo de novo',
  limit: 'Este jogo chegou ao limite de jogadas.',
  required: 'Termine o jogo primeiro.',
  refused: 'Ainda não é possível jogar',
  confirmYes: 'Sim',
  confirmNo: 'Não',
  newGame: 'Novo jogo',
  newGameQuestion: 'Começar um novo jogo? Este resultado será perdido.',
  handedIn: 'Este resultado já foi enviado.',
  handInAgain: 'Enviar de novo',
  sending: 'Enviando…',
  notSent: 'Não foi enviado. Confira a conexão e tente de novo.',
};

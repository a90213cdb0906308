import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'Kit de estudo',
  knownCount: 'Sabidas',
  test: 'Teste',
  upNext: 'A seguir',
  begin: 'Escolha um jogo para aprender esta lista.',
  choose: 'Seu último teste dá a sua nota.',
  missesFirst: 'O próximo jogo começa pelos seus erros ({count}).',
  allKnown: 'Você sabe a lista inteira.',
  knowsOf: '{right} de {count} sabidas',
  practised: 'Treino concluído',
  play: 'Começar: {name}',
  resume: 'Continuar: {name}',
  back: 'Todos os jogos',
  loading: 'Carregando…',
  failed: 'Esse jogo não carregou. Escolha-o para tentar de novo.',
};

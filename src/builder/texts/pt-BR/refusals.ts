import type { refusals as english } from '../en/refusals.js';

export const refusals: typeof english = {
  invalid: 'Uma parte deste jogo está danificada ({field}).',
  'unknown-game': 'Não existe um jogo chamado “{game}”.',
  'unknown-attribute': 'Este jogo tem um ajuste que o criador não conhece, “{name}”.',
  content: 'O jogo não aceita este conteúdo (em inglês: {reason}).',
  'media-address':
    '“{address}” não é o endereço de uma imagem ou de um som na web. Escolha o arquivo.',
  'relative-address':
    'Um link não encontra “{address}”. Informe o endereço completo, desde o https://, ou escolha o arquivo e baixe o jogo.',
  'files-address': 'Escreva o endereço completo dos arquivos do Fliperama, desde o https://.',
  'files-missing': '{address} não carregou. Confira a conexão e mantenha o criador na pasta dele.',
  'link-too-long':
    'Este jogo é grande demais para um link: precisa de {length} caracteres, e cabem {limit}. Baixe o arquivo ou copie o HTML. Para ter um link, encurte a lista ou informe imagens e sons por endereço.',
  'link-cut-off': 'Falta o final deste link. Copie o link inteiro.',
  'link-damaged': 'Este link está danificado. Copie o link inteiro de novo.',
  'newer-format': 'Este jogo foi feito em um criador mais novo que este.',
  'too-big': 'Ele tem mais de {megabytes} MB, mais do que cabe em um jogo.',
  'no-game': 'Esta página não contém um jogo do criador.',

  'long-link':
    'Este link tem {length} caracteres. Os navegadores o abrem, mas alguns programas de e-mail e de conversa o cortam.',
  'scripted-content':
    'Este HTML põe o conteúdo com um script, que alguns editores de site removem.',
  'needs-network': 'Imagens e sons informados por endereço ({count}) ainda precisam de internet.',
  'needs-files':
    'Imagens e sons informados pelo nome do arquivo ({count}) devem ficar ao lado da página.',
};

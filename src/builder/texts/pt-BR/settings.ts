import type { SettingTexts } from '../../../games/meta.js';
import type { settings as english } from '../en/settings.js';

export const settings: Record<keyof typeof english, SettingTexts> = {
  heading: {
    label: 'Título',
    unset: 'Dê um nome ao seu jogo',
    invalid: 'Este título é longo demais.',
  },
  rounds: { label: 'Rodadas', help: 'O resultado vem depois da última.', unset: 'Sem fim' },
  seed: {
    label: 'O que os jogadores recebem',
    unset: 'Um jogo novo a cada vez',
    values: { daily: 'Um jogo por dia, igual para todos' },
    other: 'Sempre o mesmo jogo',
    otherHelp: 'Cada palavra dá um jogo diferente.',
    example: 'aula-1',
  },
  persist: { label: 'Lembrar o jogo', help: 'Cada jogador continua de onde parou.' },
  repeat: {
    label: 'Jogar de novo a cada dia',
    help: 'Quem terminou recebe um jogo novo amanhã.',
    conflict:
      'Isto pede um número de rodadas ou giros, “Lembrar o jogo” e “Um jogo novo a cada vez”.',
  },
  handIn: {
    label: 'Estudantes entregam o resultado',
    help: 'No fim, cada um escreve o nome e recebe um código para enviar a você. Cole os códigos em Resultados.',
    conflict: 'Isto precisa de um número fixo de rodadas, para que o jogo termine.',
  },
  restartable: { label: 'Oferecer um novo jogo', help: 'No fim, um botão começa outro jogo.' },
  sound: { label: 'Efeitos sonoros', help: 'O jogador pode silenciá-los.' },
  history: {
    label: 'Sequências e estatísticas',
    help: 'Aparecem com o resultado e ficam no aparelho do jogador.',
    conflict: 'Isto pede “Lembrar o jogo”.',
  },
  shareUrl: {
    label: 'Endereço no resultado compartilhado',
    help: 'Vai junto quando o jogador compartilha a pontuação.',
    example: 'https://…',
    invalid: 'Escreva um endereço completo e sem espaços, como https://example.com/quiz.',
  },
  fullscreen: { label: 'Botão de tela cheia' },
  players: {
    label: 'Equipes',
    help: 'De dois a quatro nomes, separados por vírgula. Deixe em branco para um só jogador.',
    example: 'Onças, Araras',
    invalid: 'Escreva de dois a quatro nomes curtos e diferentes, separados por vírgula.',
  },
  direction: {
    label: 'O jogador vê',
    help: 'Ele responde com a outra coluna.',
    values: { forward: '1ª coluna', backward: '2ª coluna', both: 'As duas' },
  },
  games: {
    label: 'Jogos a oferecer',
    help: 'O que não servir para a sua lista fica de fora.',
    invalid: 'Marque pelo menos um jogo.',
  },
  speak: {
    label: 'Ler as palavras em voz alta',
    help: 'Com a voz do aparelho. Escolha o idioma de cada coluna em Conteúdo.',
  },
  ask: {
    label: 'Pedir antes de jogar',
    help: 'Em Levar, você diz para onde as respostas são enviadas.',
    values: { name: 'Nome', phone: 'Telefone', email: 'E-mail' },
  },
  consent: {
    label: 'Texto do consentimento',
    help: 'Os jogadores precisam marcar uma caixa com estas palavras.',
    example: 'Quero receber ofertas por e-mail.',
    invalid: 'Este texto é longo demais.',
  },
  privacyUrl: {
    label: 'Endereço da sua política de privacidade',
    example: 'https://…',
    invalid: 'Escreva um endereço completo, como https://example.com/privacidade.',
  },
  ctaUrl: {
    label: 'Endereço de “Ir às compras”',
    help: 'Um botão que aparece depois do prêmio.',
    example: 'https://…',
    invalid: 'Escreva um endereço completo, como https://example.com/loja.',
  },
  ctaLabel: {
    label: 'Outras palavras para “Ir às compras”',
    invalid: 'Este texto é longo demais.',
  },
  phone: {
    label: 'Telefones aceitos',
    values: { br: 'Celulares do Brasil', any: 'Qualquer um', off: 'Não pedir' },
  },
};

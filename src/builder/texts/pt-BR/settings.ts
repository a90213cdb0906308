import type { settings as english } from '../en/settings.js';
import type { SettingTexts } from '../setting-texts.js';

const BETS = 'A aposta mínima não pode passar da máxima nem das fichas iniciais.';
const SPINS = { label: 'Giros por jogador', unset: 'Sem limite' };

export const settings: Record<keyof typeof english, SettingTexts> = {
  heading: {
    label: 'Título',
    unset: 'Dê um nome ao seu jogo',
    invalid: 'Este título é longo demais.',
  },
  rounds: { label: 'Rodadas', help: 'O resultado vem depois da última.', unset: 'Sem fim' },
  'parrot-memory rounds': {
    label: 'Tabuleiros por partida',
    help: 'O resultado vem depois do último.',
    unset: 'Sem fim',
  },
  'fortune-wheel rounds': SPINS,
  'fortune-slots rounds': SPINS,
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

  cards: {
    label: 'Cartas no tabuleiro',
    unset: 'O jogador escolhe',
    values: { all: 'Todas, até 100' },
    conflict: 'Sua lista tem poucos pares para tantas cartas.',
  },
  draw: {
    label: 'Pares do próximo tabuleiro',
    values: { random: 'Ao acaso', cycle: 'Os ainda não vistos' },
  },
  players: {
    label: 'Equipes',
    help: 'De dois a quatro nomes, separados por vírgula. Deixe em branco para um só jogador.',
    example: 'Onças, Araras',
    invalid: 'Escreva de dois a quatro nomes curtos e diferentes, separados por vírgula.',
  },
  flipDelay: { label: 'Segundos em que um par errado fica à vista' },
  clockStart: {
    label: 'O relógio começa',
    values: { deal: 'Ao dar as cartas', flip: 'Na primeira carta' },
  },
  numbered: { label: 'Numerar as cartas', help: 'Assim a turma pode pedi-las em voz alta.' },
  speak: {
    label: 'Ler as cartas em voz alta',
    help: 'Com a voz do aparelho. Escolha o idioma de cada coluna em Conteúdo.',
  },
  timer: { label: 'Mostrar um relógio' },

  choices: { label: 'Cores para escolher' },
  difficulty: {
    label: 'Dificuldade',
    values: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' },
  },
  tries: {
    label: 'Erros que perdem a rodada',
    unset: 'Sem limite',
    conflict: 'Permita menos erros do que há cores.',
  },
  format: { label: 'As cores são escritas em', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
  hints: { label: 'Dicas depois de um erro' },

  rules: {
    label: 'Regras',
    help: 'As de cassino trazem apostas, dobrar, dividir e treinos.',
    values: { simple: 'Simples', classic: 'Clássicas', casino: 'Cassino' },
  },
  autoDeal: { label: 'Pular as boas-vindas' },
  decks: { label: 'Baralhos em jogo', values: { infinite: 'Infinitos' } },
  stack: {
    label: 'Primeiras cartas a sair',
    help: 'Na ordem: jogador, computador, jogador, carta oculta.',
    example: '3C QS JH KD',
    invalid: 'Escreva o valor e o naipe (S espadas, H copas, D ouros, C paus), como AS 10H KD.',
    conflict: 'Não há tantas cópias de uma mesma carta. Use mais baralhos.',
  },
  drill: {
    label: 'Mãos para treinar',
    unset: 'Nenhuma: jogar partidas inteiras',
    values: { all: 'Todos os tipos', hard: 'Mãos duras', soft: 'Mãos macias', pairs: 'Pares' },
    other: 'Minha própria lista',
    example: '10 6 v 10, A 7 v 9',
    invalid: 'Escreva mãos abaixo de 21 contra a carta da banca, como 10 6 v 10, A 7 v 9.',
    conflict: 'Esvazie “Primeiras cartas a sair” e use baralhos suficientes para estas mãos.',
  },
  soft17: { label: 'Com 17 macio, a banca', values: { stand: 'Para', hit: 'Pede' } },
  blackjackPays: { label: 'Um blackjack paga', values: { '3:2': '3 para 2', '6:5': '6 para 5' } },
  doubleAfterSplit: { label: 'Permitir dobrar depois de dividir' },
  surrenderRule: { label: 'Desistência', values: { off: 'Proibida', late: 'Permitida' } },
  minBet: { label: 'Aposta mínima', conflict: BETS },
  maxBet: { label: 'Aposta máxima', conflict: BETS },
  startChips: { label: 'Fichas iniciais', conflict: BETS },
  coach: {
    label: 'Treinador',
    help: 'Dá dicas e avalia cada decisão. Um treino sempre tem um.',
    conflict: 'Nas regras simples não há o que decidir. Escolha outras ou tire o treinador.',
  },

  startCredits: { label: 'Créditos iniciais' },
  cost: { label: 'Créditos que um giro custa' },
  prize: { label: 'Créditos que uma vitória paga' },
  topup: { label: 'Oferecer uma recarga de mentira', help: 'Nenhum dinheiro é cobrado.' },
  ask: {
    label: 'Pedir antes de jogar',
    help: 'As respostas só chegam a você por um formulário: veja “Seu próprio site” em Levar.',
    values: { name: 'Nome', phone: 'Telefone', email: 'E-mail' },
  },
  phone: {
    label: 'Telefones aceitos',
    values: { br: 'Celulares do Brasil', any: 'Qualquer um', off: 'Não pedir' },
  },
  removeWinner: { label: 'Tirar da roleta quem foi sorteado' },
  slices: {
    label: 'Largura das fatias',
    help: 'As chances são as mesmas nos dois casos.',
    values: { weighted: 'Pela chance', equal: 'Todas iguais' },
  },
  duration: { label: 'Segundos que um giro dura' },
};

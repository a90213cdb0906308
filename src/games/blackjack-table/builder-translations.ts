// Model-translated. The builder fetches one language at a time.
import type { BuilderTexts } from '../meta.js';

export const translations: Record<string, BuilderTexts> = {
  'pt-BR': {
    name: 'Blackjack',
    summary: 'Vença o computador no 21.',
    recipes: {
      drill: {
        name: 'Treino de estratégia',
        summary: 'Dez decisões de blackjack, com treinador.',
        attributes: { heading: 'Pedir ou parar?' },
      },
    },
    settings: {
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
      blackjackPays: {
        label: 'Um blackjack paga',
        values: { '3:2': '3 para 2', '6:5': '6 para 5' },
      },
      doubleAfterSplit: { label: 'Permitir dobrar depois de dividir' },
      surrenderRule: { label: 'Desistência', values: { off: 'Proibida', late: 'Permitida' } },
      minBet: {
        label: 'Aposta mínima',
        conflict: 'A aposta mínima não pode passar da máxima nem das fichas iniciais.',
      },
      maxBet: {
        label: 'Aposta máxima',
        conflict: 'A aposta mínima não pode passar da máxima nem das fichas iniciais.',
      },
      startChips: {
        label: 'Fichas iniciais',
        conflict: 'A aposta mínima não pode passar da máxima nem das fichas iniciais.',
      },
      coach: {
        label: 'Treinador',
        help: 'Dá dicas e avalia cada decisão. Um treino sempre tem um.',
        conflict: 'Nas regras simples não há o que decidir. Escolha outras ou tire o treinador.',
      },
    },
  },
};

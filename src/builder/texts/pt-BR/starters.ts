import type { StarterTexts } from '../../model/starters.js';
import type { starters as english } from '../en/starters.js';
import { names, pairs, prizes } from '../samples.js';

export const starters: Record<keyof typeof english, StarterTexts> = {
  vocabulary: {
    name: 'Vocabulário',
    summary: 'Junte cada palavra ao seu significado.',
    attributes: { heading: 'Animais em inglês' },
    languages: ['en', 'pt'],
    rows: pairs(
      'dog = cachorro',
      'cat = gato',
      'parrot = papagaio',
      'cow = vaca',
      'fish = peixe',
      'sheep = ovelha',
      'bear = urso',
      'frog = sapo',
    ),
  },
  teams: {
    name: 'Turma em equipes',
    summary: 'As equipes se revezam no telão.',
    attributes: { heading: 'Capitais do Brasil', players: 'Onças, Araras' },
    rows: pairs(
      'Bahia = Salvador',
      'Pará = Belém',
      'Ceará = Fortaleza',
      'Paraná = Curitiba',
      'Amazonas = Manaus',
      'Goiás = Goiânia',
      'Piauí = Teresina',
      'Alagoas = Maceió',
      'Sergipe = Aracaju',
      'Tocantins = Palmas',
    ),
  },
  daily: {
    name: 'Desafio diário',
    summary: 'Cinco cores novas a cada dia.',
    attributes: { heading: 'A cor do dia' },
  },
  drill: {
    name: 'Treino de estratégia',
    summary: 'Dez decisões de blackjack, com treinador.',
    attributes: { heading: 'Pedir ou parar?' },
  },
  promotion: {
    name: 'Promoção',
    summary: 'Um giro por dia, valendo um cupom.',
    attributes: { heading: 'Gire e ganhe' },
    rows: prizes(
      ['10% de desconto', 30, 'DEZ'],
      ['Café grátis', 15, 'CAFE'],
      ['Não foi hoje', 25],
      ['Frete grátis', 15, 'FRETE'],
      ['Fatia de bolo', 10, 'BOLO'],
      ['Metade do preço', 5, 'METADE'],
    ),
  },
  picker: {
    name: 'Sorteio de nomes',
    summary: 'Sorteie até todos terem a sua vez.',
    attributes: { heading: 'De quem é a vez?' },
    rows: names('Alice, Bruno, Caio, Davi, Elisa, Flora, Gael, Helena, Igor, Júlia'),
  },
  'parrot-memory': { name: 'Memória', summary: 'Vire as cartas e ache os pares.' },
  'color-guess': { name: 'Cores', summary: 'Descubra a cor pelos números.' },
  'blackjack-table': { name: 'Blackjack', summary: 'Vença o computador no 21.' },
  'fortune-slots': {
    name: 'Caça-níquel',
    summary: 'Alinhe três símbolos.',
    attributes: { ask: 'none' },
  },
  'fortune-wheel': { name: 'Roleta', summary: 'Gire para ganhar um prêmio.' },
};

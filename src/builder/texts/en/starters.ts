import type { StarterTexts } from '../../model/starters.js';
import { names, pairs, prizes } from '../samples.js';

export const starters = {
  vocabulary: {
    name: 'Vocabulary',
    summary: 'Match each word with its meaning.',
    attributes: { heading: 'Animals in Spanish' },
    languages: ['es', 'en'],
    rows: pairs(
      'el perro = dog',
      'el gato = cat',
      'el loro = parrot',
      'la vaca = cow',
      'el pez = fish',
      'la oveja = sheep',
      'el oso = bear',
      'la rana = frog',
    ),
  },
  teams: {
    name: 'Class teams',
    summary: 'Teams take turns at the big screen.',
    attributes: { heading: 'Capitals of the world', players: 'Foxes, Owls' },
    rows: pairs(
      'Japan = Tokyo',
      'Kenya = Nairobi',
      'Peru = Lima',
      'Norway = Oslo',
      'Egypt = Cairo',
      'Canada = Ottawa',
      'Portugal = Lisbon',
      'Vietnam = Hanoi',
      'Australia = Canberra',
      'Morocco = Rabat',
    ),
  },
  daily: {
    name: 'Daily quiz',
    summary: 'Five new colours a day, with a streak.',
    attributes: { heading: 'Colour of the day' },
  },
  drill: {
    name: 'Strategy drill',
    summary: 'Ten blackjack decisions, with a coach.',
    attributes: { heading: 'Hit or stand?' },
  },
  promotion: {
    name: 'Promotion',
    summary: 'One spin a day for a coupon.',
    attributes: { heading: 'Spin for a treat' },
    rows: prizes(
      ['10% off', 30, 'TEN-OFF'],
      ['Free coffee', 15, 'COFFEE'],
      ['Not today', 25],
      ['Free delivery', 15, 'DELIVERY'],
      ['A slice of cake', 10, 'CAKE'],
      ['Half price', 5, 'HALF'],
    ),
  },
  picker: {
    name: 'Name picker',
    summary: 'Draw names until all have had a turn.',
    attributes: { heading: 'Who is next?' },
    rows: names('Amara, Ben, Chloe, Diego, Elif, Farid, Grace, Hiro, Isla, Jonas'),
  },
  'parrot-memory': { name: 'Memory', summary: 'Turn the cards and find the pairs.' },
  'color-guess': { name: 'Colours', summary: 'Pick the colour from its numbers.' },
  'blackjack-table': { name: 'Blackjack', summary: 'Beat the computer to 21.' },
  'fortune-slots': {
    name: 'Slots',
    summary: 'Line up three symbols.',
    attributes: { ask: 'none', phone: 'any' },
  },
  'fortune-wheel': { name: 'Wheel', summary: 'Spin for a prize.' },
} satisfies Record<string, StarterTexts>;

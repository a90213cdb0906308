import type { BuilderTexts } from '../meta.js';

const BETS = 'The lowest bet can’t be above the highest bet or the starting chips.';

export const texts: BuilderTexts = {
  name: 'Blackjack',
  summary: 'Beat the computer to 21.',
  recipes: {
    drill: {
      name: 'Strategy drill',
      summary: 'Ten blackjack decisions, with a coach.',
      attributes: { heading: 'Hit or stand?' },
    },
  },
  settings: {
    rules: {
      label: 'Rules',
      help: 'Casino rules add bets, doubling, splitting and drills.',
      values: { simple: 'Simple', classic: 'Classic', casino: 'Casino' },
    },
    autoDeal: { label: 'Skip the welcome' },
    decks: { label: 'Decks in the shoe', values: { infinite: 'Endless' } },
    stack: {
      label: 'First cards to deal',
      help: 'In order: player, computer, player, hidden card.',
      example: '3C QS JH KD',
      invalid: 'Write each card as its rank and its suit’s letter, such as AS 10H KD.',
      conflict: 'The shoe doesn’t hold that many of one card. Use more decks.',
    },
    drill: {
      label: 'Hands to practise',
      unset: 'None: play whole games',
      values: { all: 'All kinds', hard: 'Hard hands', soft: 'Soft hands', pairs: 'Pairs' },
      other: 'My own list',
      example: '10 6 v 10, A 7 v 9',
      invalid: 'Write hands below 21 against the dealer’s card, such as 10 6 v 10, A 7 v 9.',
      conflict: 'Empty “First cards to deal”, and use enough decks for these hands.',
    },
    soft17: { label: 'On a soft 17, the dealer', values: { stand: 'Stands', hit: 'Hits' } },
    blackjackPays: { label: 'A blackjack pays', values: { '3:2': '3 to 2', '6:5': '6 to 5' } },
    doubleAfterSplit: { label: 'Allow doubling after a split' },
    surrenderRule: { label: 'Surrender', values: { off: 'Not allowed', late: 'Allowed' } },
    minBet: { label: 'Lowest bet', conflict: BETS },
    maxBet: { label: 'Highest bet', conflict: BETS },
    startChips: { label: 'Starting chips', conflict: BETS },
    coach: {
      label: 'Coach',
      help: 'Gives hints, and judges each decision. A drill always has one.',
      conflict: 'The simple rules leave nothing to decide. Choose other rules, or no coach.',
    },
  },
};

import type { SettingTexts } from '../setting-texts.js';

const BETS = 'The lowest bet can’t be above the highest bet or the starting chips.';
const SPINS = { label: 'Spins for each player', unset: 'No limit' };

/** By the option's name, or `<tag> <name>` where one game has a word of its own for it. */
export const settings = {
  heading: {
    label: 'Title',
    unset: 'Give your game a name',
    invalid: 'This title is too long.',
  },
  rounds: { label: 'Rounds', help: 'The results follow the last one.', unset: 'No end' },
  'parrot-memory rounds': {
    label: 'Boards to play',
    help: 'The results follow the last one.',
    unset: 'No end',
  },
  'fortune-wheel rounds': SPINS,
  'fortune-slots rounds': SPINS,
  seed: {
    label: 'What players get',
    unset: 'A new game every time',
    values: { daily: 'One game a day, the same for all' },
    other: 'Always the same game',
    otherHelp: 'Each word gives a different game.',
    example: 'lesson-1',
  },
  persist: { label: 'Remember the game', help: 'Players carry on where they left off.' },
  repeat: {
    label: 'Play again each day',
    help: 'A player who has finished gets a new game tomorrow.',
    conflict:
      'This needs a set number of rounds or spins, “Remember the game” and “A new game every time”.',
  },
  restartable: {
    label: 'Offer a new game',
    help: 'A finished game has a button that starts another.',
  },
  sound: { label: 'Sound effects', help: 'Players can mute them.' },
  history: {
    label: 'Streaks and statistics',
    help: 'Shown with the results, and kept on the player’s device.',
    conflict: 'This needs “Remember the game”.',
  },
  shareUrl: {
    label: 'Address in shared results',
    help: 'Added when a player shares their score.',
    example: 'https://…',
    invalid: 'Write a whole address with no spaces, such as https://example.com/quiz.',
  },
  fullscreen: { label: 'Full-screen button' },

  cards: {
    label: 'Cards on the board',
    unset: 'The player chooses',
    values: { all: 'All, up to 100' },
    conflict: 'Your list has too few pairs for this many cards.',
  },
  draw: {
    label: 'Pairs on the next board',
    values: { random: 'Any, at random', cycle: 'Those not seen yet' },
  },
  players: {
    label: 'Teams',
    help: 'Two to four names, with commas between. Leave it empty for one player.',
    example: 'Foxes, Owls',
    invalid: 'Write two to four short, different names, with commas between.',
  },
  flipDelay: { label: 'Seconds that a wrong pair stays up' },
  clockStart: {
    label: 'The clock starts',
    values: { deal: 'At the deal', flip: 'At the first card' },
  },
  numbered: { label: 'Number the cards', help: 'A class can then call them out.' },
  speak: {
    label: 'Read the cards aloud',
    help: 'With the device’s voice. Choose each column’s language under Content.',
  },
  timer: { label: 'Show a clock' },

  choices: { label: 'Colours to choose from' },
  difficulty: { label: 'Difficulty', values: { easy: 'Easy', normal: 'Normal', hard: 'Hard' } },
  tries: {
    label: 'Misses that lose a round',
    unset: 'No limit',
    conflict: 'Allow fewer misses than there are colours.',
  },
  format: { label: 'Colours are written as', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
  hints: { label: 'Hints after a miss' },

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

  startCredits: { label: 'Starting credits' },
  cost: { label: 'Credits that a spin costs' },
  prize: { label: 'Credits that a win pays' },
  topup: { label: 'Offer a pretend top-up', help: 'No money changes hands.' },
  ask: {
    label: 'Ask before playing',
    help: 'The answers reach you only through a form: see “Your own site” under Take away.',
    values: { name: 'Name', phone: 'Phone', email: 'Email' },
  },
  phone: {
    label: 'Phone numbers to accept',
    values: { br: 'Brazilian mobiles', any: 'Any', off: 'Don’t ask' },
  },
  removeWinner: { label: 'Take each winner off the wheel' },
  slices: {
    label: 'Width of the slices',
    help: 'The chances are the same either way.',
    values: { weighted: 'By chance', equal: 'All alike' },
  },
  duration: { label: 'Seconds that a spin takes' },
} satisfies Record<string, SettingTexts>;

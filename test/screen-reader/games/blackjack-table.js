export const rounds = {
  'each card is read once, and the hole card only when it turns': {
    html: '<blackjack-table stack="KH 6S 5C 9D 4S JD"></blackjack-table>',
    steps: [
      ['Tab', 'Blackjack panel. Deal push button.'],
      [
        'Return',
        'You: king of hearts, 5 of clubs. Total: 15. ' +
          'Computer: 6 of spades, a card face down. Total: 6. Would you like another card?',
        ['Hit push button.', 'Dealing…'],
      ],
      ['Return', 'You: 4 of spades. Total: 19.'],
      ['Tab', 'Stand push button.'],
      [
        'Return',
        'Computer: 9 of diamonds, jack of diamonds. Total: 25. You win! Shall we start a new round?',
        ['The computer’s turn…', 'Deal push button.'],
      ],
    ],
  },
};

export const rounds = {
  'arrows walk the board, and no card is named before it is turned': {
    html: '<parrot-memory seed="table" cards="4"></parrot-memory>',
    steps: [
      ['Tab', 'Cards tool bar Card 1, face down push button.'],
      ['Return', 'Card 1, pirate parrot. Now find its pair.'],
      ['Right', 'Card 2, face down push button.'],
      ['Return', 'Card 2, DJ parrot. Not a pair. Turn a card over.'],
      ['space', 'Card 2, DJ parrot. Now find its pair.'],
      ['End', 'Card 4, face down push button.'],
      ['Return', 'Card 4, DJ parrot. A pair! That’s 1 of 2.'],
      ['Left', 'Card 3, face down push button.'],
      ['Return', 'Card 3, pirate parrot. Now find its pair.'],
      ['Home', 'Card 1, face down push button.'],
      ['Return', 'Card 1, pirate parrot. You won in 6 moves! It took N seconds. Play again?'],
    ],
  },
  'teams hear whose turn it is, and the winner with the ending': {
    html: '<parrot-memory seed="table" cards="4" players="Foxes, Owls" rounds="1"></parrot-memory>',
    steps: [
      ['Tab', 'Cards tool bar Card 1, face down push button.'],
      ['Return', 'Card 1, pirate parrot.'],
      ['Right', 'Card 2, face down push button.'],
      ['Return', 'Card 2, DJ parrot. Not a pair. Your turn, Owls.'],
      ['Return', 'Card 2, DJ parrot.'],
      ['End', 'Card 4, face down push button.'],
      ['Return', 'Card 4, DJ parrot. A pair! Go again, Owls. Foxes: 0 pairs, Owls: 1 pair.'],
      ['Left', 'Card 3, face down push button.'],
      ['Return', 'Card 3, pirate parrot. Your turn, Owls.'],
      ['Home', 'Card 1, face down push button.'],
      [
        'Return',
        'Card 1, pirate parrot. Winner: Owls! Foxes: 0 pairs, Owls: 2 pairs. Grade 100%.',
        ['Copy result push button.'],
      ],
    ],
  },
};

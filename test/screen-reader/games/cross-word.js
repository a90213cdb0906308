const LIST = '<table><tr><td>A fruit<td>kiwi<tr><td>A colour<td>brown</table>';

export const rounds = {
  'each clue has a field, which reads out the letters known so far': {
    html: `<cross-word seed="table">${LIST}</cross-word>`,
    steps: [
      ['Tab', 'Crossword panel. List with 1 item. 2 Across: A colour. Letters: 5 entry.'],
      ['"brawn"', ''],
      [
        'Return',
        'leaving list. List with 1 item. 1 Down: A fruit. Letters: 4 entry. blank, blank, W, blank.',
      ],
      ['Tab', 'leaving list. Show a word push button.'],
      ['Tab', 'Check push button.'],
      ['Return', 'Words to correct: 1.'],
      ['shift+Tab', 'Show a word push button.'],
      [
        'shift+Tab',
        'List with 1 item. 2 Across: A colour. Letters: 5 entry. Has a mistake: B, R, A, W, N.',
      ],
      ['Right', '2: R.'],
      ['"rown"', ''],
      [
        'Return',
        'leaving list. List with 1 item. 1 Down: A fruit. Letters: 4 entry. blank, blank, W, blank.',
      ],
      [
        '"kiwi"',
        'Well played! panel. Practise the misses (1) push button. Puzzle complete! Well played! 1 of 2 right the first time. Grade 75%.',
      ],
    ],
  },
};

const LIST = '<table><tr><td>A fruit<td>fig<tr><td>A tree<td>elm</table>';

export const rounds = {
  'keys walk the letters, and a line is read as it grows': {
    html: `<word-search seed="table">${LIST}</word-search>`,
    steps: [
      ['Tab', 'Word Search panel. Letters. table with 7 rows 7 columns L. E. E. F. I. F. I.'],
      ['Down', 'I. row 2.'],
      ['Down', 'G. row 3.'],
      ['f', 'F. column 3.'],
      ['Return', 'Now its last letter.'],
      ['Right', 'I. column 4. F I.'],
      ['Right', 'G. column 5. F I G.'],
      ['Return', 'found fig! 1 to go.'],
      ['Down', 'E. row 4.'],
      ['Home', 'E. column 1.'],
      ['Return', 'Now its last letter.'],
      ['Right', 'L. column 2. E L.'],
      ['Right', 'M. column 3. E L M.'],
      ['Return', 'Puzzle complete! Perfect! 2 of 2 right the first time. Grade 100%.'],
    ],
  },
};

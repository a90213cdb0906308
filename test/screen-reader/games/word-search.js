const LIST = '<table><tr><td>A fruit<td>fig<tr><td>A tree<td>elm</table>';

export const rounds = {
  'keys walk the letters, and a line is read as it grows': {
    html: `<word-search seed="table">${LIST}</word-search>`,
    steps: [],
  },
};

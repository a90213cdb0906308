const LIST = '<table><tr><td>A fruit<td>kiwi<tr><td>A colour<td>brown</table>';

export const rounds = {
  'each clue has a field, which reads out the letters known so far': {
    html: `<cross-word seed="table">${LIST}</cross-word>`,
    steps: [],
  },
};

const LIST = '<table><tr><td>dog</td><td>chien</td></tr><tr><td>cat</td><td>chat</td></tr></table>';

export const rounds = {
  'each piece has a name, and each try an answer': {
    html: `<match-up seed="fit" rounds="2">${LIST}</match-up>`,
    steps: [
      'Tab',
      'Return',
      'Return',
      'Down',
      'Return',
      'Return',
      'Return',
      'Return',
      'Return',
    ].map((k) => [k, '']),
  },
};

const LIST = '<table><tr><td>dog</td><td>chien</td></tr><tr><td>cat</td><td>chat</td></tr></table>';

export const rounds = {
  'each side of a card is said as it comes up': {
    html: `<flash-cards seed="desk">${LIST}</flash-cards>`,
    steps: [
      ['Tab', ''],
      ['Return', ''],
      ['Return', ''],
      ['Return', ''],
      ['shift+Tab', ''],
      ['Return', ''],
      ['Return', ''],
    ],
  },
};

const LIST = '<table><tr><td>dog</td><td>chien</td></tr><tr><td>cat</td><td>chat</td></tr></table>';

export const rounds = {
  'each side of a card is said as it comes up': {
    html: `<flash-cards seed="desk">${LIST}</flash-cards>`,
    steps: [
      ['Tab', 'Flash Cards panel. cat panel. Turn over push button.'],
      ['Return', 'chat. Did you know it?'],
      ['Return', 'dog. Think of the answer.'],
      ['Return', 'chien. Did you know it?'],
      ['shift+Tab', 'Again push button.'],
      ['Return', 'dog. Think of the answer.', ['Turn over push button.']],
    ],
  },
};

const LIST = '<table><tr><td>dog</td><td>chien</td></tr><tr><td>cat</td><td>chat</td></tr></table>';

export const rounds = {
  'each piece has a name, and each try an answer': {
    html: `<match-up seed="fit" rounds="2">${LIST}</match-up>`,
    steps: [
      ['Tab', 'Questions tool bar dog toggle button not pressed.'],
      ['Return', 'Answers tool bar chat toggle button not pressed. Now its other half.'],
      ['Return', 'dog, chat. Those two don’t fit. Try again.'],
      ['Down', 'chien toggle button not pressed.'],
      ['Return', 'Questions tool bar dog toggle button not pressed. Now its other half.'],
      ['Return', 'cat toggle button not pressed. dog, chien. It fits! 1 to go.'],
      ['Return', 'Answers tool bar chat toggle button not pressed. Now its other half.'],
      ['Return', 'Next push button. cat, chat. Board cleared!'],
    ],
  },
};

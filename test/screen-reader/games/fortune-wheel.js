export const rounds = {
  'the prize and its code are told once the wheel rests': {
    html: `<fortune-wheel seed="table" ask="email" duration="800" rounds="1">
      <span data-code="TEN">10% off</span>
      <span data-code="SHIP">Free shipping</span>
    </fortune-wheel>`,
    steps: [
      ['Tab', 'Lucky Wheel panel. form E-mail entry required.'],
      ['"ana@example.com"', ''],
      ['Return', 'Give it a spin!', ['Spin push button.']],
      [
        'Return',
        'You won: Free shipping. Your code: SHIP. Keep this code: it isn’t saved here.',
        ['Spinning…', 'Copy code push button. SHIP.'],
      ],
    ],
  },
};

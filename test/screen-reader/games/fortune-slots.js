export const rounds = {
  'the form is filled in, and the reels are read once they rest': {
    html: '<fortune-slots seed="table" phone="off"></fortune-slots>',
    steps: [
      ['Tab', 'Lucky Slots panel. form Full name entry required.'],
      ['Return', 'Enter your name.'],
      ['"Ana Lima"', ''],
      ['Return', 'Welcome, Ana Lima! A spin costs 1 credit.', ['Spin push button.']],
      ['Return', '🍓, 🍓, 🎰; 🍇, ⭐, 🍍; 🍋, 🍒, 🍀. No luck this time.', ['Spinning…']],
    ],
  },
};

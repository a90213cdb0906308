export const texts = {
  playerName: 'Player {number}',
  turn: 'Your turn, {name}',
  goAgain: 'A pair! Go again, {name}',
  winner: 'Winner: {name}!',
  tie: 'A tie: {name}!',
  scores: 'Scores',
  inAll: '{count} in all',
  pairsFound: { one: '{name}: {count} pair', other: '{name}: {count} pairs' },
  reviewTitle: 'Review',
  hard: 'To practise ({count})',
  known: 'Well remembered ({count})',
};

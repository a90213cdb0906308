export const texts = {
  playerName: 'Player {number}',
  turn: 'Your turn, {name}',
  winner: 'Winner: {name}!',
  tie: 'A tie: {name}!',
  scores: 'Scores',
  inAll: '{count} in all',
};

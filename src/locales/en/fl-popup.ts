export const texts = {
  game: 'Game',
  close: 'Close',
};

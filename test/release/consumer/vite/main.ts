import 'fliperama/color-guess';

document.querySelector('color-guess')?.addEventListener('game-end', ({ detail }) => {
  document.querySelector('output')?.append(`Score ${detail.score.toFixed()}`);
});

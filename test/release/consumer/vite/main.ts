import 'fliperama/color-guess';
import 'fliperama/themes/paper.css';

document.querySelector('color-guess')?.addEventListener('game-end', ({ detail }) => {
  document.querySelector('output')?.append(`Score ${detail.score.toFixed()}`);
});

export const texts = {
  reveal: 'Show a word',
  revealed: 'The word is {word}.',
  solved: 'Puzzle complete!',
  language: 'The words are in {name}.',
  clues: 'Clues',
};

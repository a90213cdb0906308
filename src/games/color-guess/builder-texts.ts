import type { BuilderTexts } from '../meta.js';

export const texts: BuilderTexts = {
  name: 'Colours',
  summary: 'Pick the colour from its numbers.',
  recipes: {
    daily: {
      name: 'Daily quiz',
      summary: 'Five new colours a day, with a streak.',
      attributes: { heading: 'Colour of the day' },
    },
  },
  settings: {
    colors: {
      label: 'Your own colours',
      help: 'Codes with commas between, each with a name if you like. Leave it empty for random colours.',
      example: 'Brick #b5432e, Sky #8ecae6, #2a9d8f',
      invalid: 'Write 2 to 200 different colours, such as #b5432e, with commas between.',
    },
    choices: { label: 'Colours to choose from' },
    difficulty: { label: 'Difficulty', values: { easy: 'Easy', normal: 'Normal', hard: 'Hard' } },
    tries: {
      label: 'Misses that lose a round',
      unset: 'No limit',
      conflict: 'Allow fewer misses than there are colours.',
    },
    format: { label: 'Colours are written as', values: { rgb: 'RGB', hex: 'Hex', hsl: 'HSL' } },
    hints: { label: 'Hints after a miss' },
  },
};

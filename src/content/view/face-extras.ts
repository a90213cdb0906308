// What only some decks need.
export { readMarkup } from '../children/inline.js';
export { readLines } from '../children/lines.js';
export { readStructures } from '../children/structure.js';
export { completeDrawing } from './face-drawing.js';
export { renderMarkup } from './face-markup.js';

// What only some faces need to be drawn.
export { completeDrawing } from './face-drawing.js';
export { renderMarkup } from './face-markup.js';

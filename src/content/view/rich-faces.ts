// What only some lists need: tables, lines, markup and drawings.
export { readBareText } from '../children/bare-text.js';
export { readAsFirstRelease } from '../children/first-release.js';
export { readMarkup } from '../children/inline.js';
export { readLines } from '../children/lines.js';
export { readStructures } from '../children/structure.js';
export { completeDrawing } from './face-drawing.js';
export { renderMarkup } from './face-markup.js';

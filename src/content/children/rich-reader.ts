// What only some children need: the readers of tables, lines and markup.
export { readBareText } from './bare-text.js';
export { readAsFirstRelease } from './first-release.js';
export { readMarkup } from './inline.js';
export { readLines } from './lines.js';
export { readStructures } from './structure.js';

export { WordSearchController } from './controller.js';
export { WordSearch } from './element.js';
export type { WordSearchState } from './store.js';

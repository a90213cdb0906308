// What the store of a simple or classic table without the coach can do without.
export { casino } from '../rules/casino.js';
export { advise } from '../rules/coach.js';
export { countOf } from '../rules/count.js';
export { review } from './review.js';

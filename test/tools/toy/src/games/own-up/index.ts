export { OwnUp } from './element.js';

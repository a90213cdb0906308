export { dance, stopDancing } from './dance.js';
export { renderParrot } from './parrot.js';

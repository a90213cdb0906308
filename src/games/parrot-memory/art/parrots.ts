export { dance, stopDancing } from './dance.js';
export { renderParrot } from './parrot.js';
export { parrotStyles as styles } from './parrot.styles.js';

export { confetti, jungle } from '../art/jungle.js';
export { Fan } from './fan.js';
export { fanStyles as styles } from './fan.styles.js';

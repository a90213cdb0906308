export { confetti } from './confetti.js';
export { dayFair } from './day-fair.js';
export { dayFairStyles as styles } from './day-fair.styles.js';
export { Grip } from './grip.js';

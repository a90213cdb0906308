import { css } from 'lit';
import { confettiStyles } from './confetti.styles.js';
import { dayFairStyles } from './day-fair.styles.js';

export { confetti } from './confetti.js';
export { dayFair } from './day-fair.js';
export { Grip } from './grip.js';

export const styles = css`
  ${dayFairStyles}${confettiStyles}
`;

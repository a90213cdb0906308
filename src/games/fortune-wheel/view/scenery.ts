import { css } from 'lit';
import { confettiStyles } from './confetti.styles.js';
import { dayFairStyles } from './day-fair.styles.js';
import { oddsStyles } from './odds-list.styles.js';
import { prizeStyles } from './prize.styles.js';
import { trimmingStyles } from './trimmings.styles.js';

export { confetti } from './confetti.js';
export { dayFair } from './day-fair.js';
export { Grip } from './grip.js';
export { oddsList } from './odds-list.js';
export { nameKeyframes, pointerKeyframes } from './pegs.js';
export { namesPlaque, prizePlaque, spotlight } from './prize.js';
export { hub, lights, stand } from './trimmings.js';

export const styles = css`
  ${dayFairStyles}${trimmingStyles}${prizeStyles}${confettiStyles}${oddsStyles}
`;

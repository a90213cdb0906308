import { css } from 'lit';
import { jungleStyles } from '../art/jungle.styles.js';
import { fanStyles } from './fan.styles.js';

export { confetti, jungle } from '../art/jungle.js';
export { Fan } from './fan.js';

export const styles = css`
  ${jungleStyles}${fanStyles}
`;

import { css } from 'lit';
import { fairgroundStyles } from './fairground.styles.js';
import { leverStyles } from './lever.styles.js';
import { oddsPanelStyles } from './odds-panel.styles.js';

export { fairground } from './fairground.js';
export { oddsPanel } from './odds-panel.js';

export const styles = css`
  ${fairgroundStyles}${leverStyles}${oddsPanelStyles}
`;

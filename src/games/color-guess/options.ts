import { oneOf, toggle } from '../../engine/options.js';
import { colorRules } from './rules.js';

export const colorOptions = {
  ...colorRules.options,
  format: {
    ...oneOf(['rgb', 'hex', 'hsl'], 'rgb'),
    help: 'How the colour is written: `rgb`, `hex` or `hsl`.',
  },
  hints: {
    ...toggle(false),
    help: 'After a miss, shows that circle’s value and which channels must go up or down.',
  },
};

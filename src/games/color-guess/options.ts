import { oneOf, toggle } from '../../engine/options.js';
import { ownColorsModule } from './own-colors.on-demand.js';
import { colorRules } from './rules.js';

export const colorOptions = {
  ...colorRules.options,
  colors: {
    ...colorRules.options.colors,
    // A list is empty only while its reader is on the way.
    parse: (input: unknown): readonly string[] | null =>
      ownColorsModule.module ? ownColorsModule.module.parseColors(input) : [],
  },
  format: {
    ...oneOf(['rgb', 'hex', 'hsl'], 'rgb'),
    help: 'How the colour is written: `rgb`, `hex` or `hsl`.',
  },
  hints: {
    ...toggle(false),
    help: 'After a miss, shows that circle’s value and which channels must go up or down.',
  },
};

import { onDemand } from '../../loading/on-demand.js';
import * as ownColors from './own-colors.js';

export const ownColorsModule = onDemand('own-colors', ownColors);

import { onDemand } from '../../../loading/on-demand.js';
import * as parrots from './parrots.js';

export const parrotsModule = onDemand('parrots', parrots);

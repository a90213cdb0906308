import { onDemand } from '../../loading/on-demand.js';
import * as extras from './extras.js';

export const memoryExtras = onDemand('memory-extras', extras);

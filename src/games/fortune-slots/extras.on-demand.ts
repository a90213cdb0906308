import { onDemand } from '../../loading/on-demand.js';
import * as extras from './extras.js';

export const slotsExtras = onDemand('slots-extras', extras);

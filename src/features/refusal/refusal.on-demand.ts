import { onDemand } from '../../loading/on-demand.js';
import * as refusal from './refusal.js';

export const refusalModule = onDemand('refusal', refusal);

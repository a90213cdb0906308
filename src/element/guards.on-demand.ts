import { onDemand } from '../loading/on-demand.js';
import * as guards from './guards.js';

export const guardsModule = onDemand('guards', guards);

import { onDemand } from '../../loading/on-demand.js';
import * as history from './history.js';

export const historyModule = onDemand('history', history);

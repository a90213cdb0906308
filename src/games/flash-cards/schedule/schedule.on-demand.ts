import { onDemand } from '../../../loading/on-demand.js';
import * as schedule from './schedule.js';

export const scheduleModule = onDemand('schedule', schedule);

import { onDemand } from '../../../loading/on-demand.js';
import * as fairground from './fairground.js';

export const fairgroundModule = onDemand('slots-scenery', fairground);

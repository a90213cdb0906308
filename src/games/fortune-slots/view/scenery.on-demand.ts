import { onDemand } from '../../../loading/on-demand.js';
import * as scenery from './scenery.js';

export const sceneryModule = onDemand('slots-scenery', scenery);

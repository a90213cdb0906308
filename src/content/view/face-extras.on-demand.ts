import { onDemand } from '../../loading/on-demand.js';
import * as extras from './face-extras.js';

export const faceExtras = onDemand('face-extras', extras);

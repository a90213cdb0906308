import { onDemand } from '../../loading/on-demand.js';
import * as speech from './speech.js';

export const speechModule = onDemand('speech', speech);

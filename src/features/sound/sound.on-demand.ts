import { onDemand } from '../../loading/on-demand.js';
import * as sound from './sound.js';

export const soundModule = onDemand('sound', sound);

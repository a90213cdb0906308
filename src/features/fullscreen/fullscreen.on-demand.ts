import { onDemand } from '../../loading/on-demand.js';
import * as fullscreen from './fullscreen.js';

export const fullscreenModule = onDemand('fullscreen', fullscreen);

import { onDemand } from '../../loading/on-demand.js';
import * as player from './player.js';

export const playerModule = onDemand('sign-up', player);

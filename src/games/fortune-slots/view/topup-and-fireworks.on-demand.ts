import { onDemand } from '../../../loading/on-demand.js';
import * as topupAndFireworks from './topup-and-fireworks.js';

export const topupAndFireworksModule = onDemand('slots-extras', topupAndFireworks);

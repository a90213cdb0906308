import { onDemand } from '../../../kit/store/on-demand.js';
import * as extras from './extras.js';

export const storeExtras = onDemand('blackjack-extras', extras);

import { onDemand } from '../../loading/on-demand.js';
import * as review from './review.js';

export const reviewModule = onDemand('review', review);

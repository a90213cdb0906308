import { onDemand } from '../loading/on-demand.js';
import * as courts from './playing-card-courts.js';

export const courtsModule = onDemand('courts', courts);

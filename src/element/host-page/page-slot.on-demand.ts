import { onDemand } from '../../loading/on-demand.js';
import * as pageSlot from './page-slot.js';

export const pageSlotModule = onDemand('saving', pageSlot);

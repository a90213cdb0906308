import { onDemand } from '../../loading/on-demand.js';
import * as handIn from './hand-in.js';

export const handInModule = onDemand('hand-in', handIn);

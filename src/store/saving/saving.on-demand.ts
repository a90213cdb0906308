import { onDemand } from '../../loading/on-demand.js';
import * as saving from './saving.js';

export const savingModule = onDemand('saving', saving);

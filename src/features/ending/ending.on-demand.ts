import { onDemand } from '../../loading/on-demand.js';
import * as ending from './ending.js';

export const endingModule = onDemand('ending', ending);

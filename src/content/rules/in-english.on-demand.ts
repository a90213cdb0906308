import { onDemand } from '../../loading/on-demand.js';
import * as english from './in-english.js';

/** It travels with the screen that shows a refusal. */
export const englishModule = onDemand('refusal', english);

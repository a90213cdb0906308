import { onDemand } from '../../loading/on-demand.js';
import * as richReader from './rich-reader.js';

export const richReaderModule = onDemand('tables', richReader);

import { onDemand } from '../../loading/on-demand.js';
import * as children from './imply-list.js';

export const childrenModule = onDemand('children', children);

import { onDemand } from '../../loading/on-demand.js';
import * as children from './read-children.js';

export const childrenModule = onDemand('children', children);

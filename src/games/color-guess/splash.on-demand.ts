import { onDemand } from '../../loading/on-demand.js';
import * as splash from './splash.js';

export const splashModule = onDemand('splash', splash);

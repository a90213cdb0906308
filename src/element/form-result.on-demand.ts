import { onDemand } from '../loading/on-demand.js';
import * as formResult from './form-result.js';

export const formResultModule = onDemand('saving', formResult);

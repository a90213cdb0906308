import { onDemand } from '../../../loading/on-demand.js';
import * as classroom from './classroom.js';

export const classroomModule = onDemand('memory-extras', classroom);

import { onDemand } from '../../loading/on-demand.js';
import * as richFaces from './rich-faces.js';

export const richFacesModule = onDemand('face-extras', richFaces);

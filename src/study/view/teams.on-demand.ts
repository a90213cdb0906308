import { onDemand } from '../../loading/on-demand.js';
import * as teams from './teams.js';

export const teamsModule = onDemand('teams', teams);

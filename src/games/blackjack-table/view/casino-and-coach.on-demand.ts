import { onDemand } from '../../../loading/on-demand.js';
import * as casinoAndCoach from './casino-and-coach.js';

export const casinoViewsModule = onDemand('blackjack-extras', casinoAndCoach);

import { onDemand } from '../loading/on-demand.js';
import * as deck from './playing-card-art.js';

export const deckModule = onDemand('deck', deck);

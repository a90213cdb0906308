import { onDemand } from '../../../loading/on-demand.js';
import * as deck from './deck.js';

export const deckModule = onDemand('own-colors', deck);

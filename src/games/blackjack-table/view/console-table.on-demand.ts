import { onDemand } from '../../../loading/on-demand.js';
import * as consoleTable from './console-table.js';

export const consoleTableModule = onDemand('console-table', consoleTable);

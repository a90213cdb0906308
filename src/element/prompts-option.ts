import { oneOf } from '../engine/options.js';

export const promptsOption = oneOf(['inline', 'native'], 'inline');

import { onDemand } from '../../loading/on-demand.js';
import * as sender from './sender.js';

export const senderModule = onDemand('sender', sender);

export { BlackjackController } from './controller.js';
export { BlackjackTable } from './element.js';
export type { BlackjackState } from './store.js';

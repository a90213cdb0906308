export { BlackjackController, type BlackjackState } from './controller.js';
export { BlackjackTable } from './element.js';

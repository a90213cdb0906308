export { SetController } from './controller.js';
export { StudySet } from './element.js';
export type { SetState } from './store.js';

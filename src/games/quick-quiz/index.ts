export { QuizController } from './controller.js';
export { QuickQuiz } from './element.js';
export type { QuizState } from './store.js';

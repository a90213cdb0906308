import { onDemand } from '../../../loading/on-demand.js';
import * as nativeQuestions from './native-questions.js';

export const nativeQuestionsModule = onDemand('native-questions', nativeQuestions);

import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Environment } from '../../store/environment.js';
import type { StoreValues } from '../../store/options.js';
import { StudyStore } from '../../study/store/study-store.js';
import { quizRules, type Quiz, type QuizTypes } from './rules.js';

export type QuizState = State<QuizTypes>;
export type QuizValues = StoreValues<typeof quizRules.options>;

/** The quiz in play. */
export class QuizStore extends StudyStore<Quiz, QuizValues> {
  constructor(config?: Config<QuizValues> | Settings, environment?: Environment) {
    super(quizRules, config, environment);
  }

  /** Answers with the index of a choice or, where there are none, with text. */
  answer(given: number | string): boolean {
    return this.play({ type: 'answer', given });
  }
}

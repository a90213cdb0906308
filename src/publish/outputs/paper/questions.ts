// What the three tests ask, and what is right. Nothing here is drawn.
import type { Side } from '../../../content/rules/faces.js';
import type { Random } from '../../../engine/random.js';
import { rightFor } from '../../../study/rules/answers.js';
import { ask, type Question } from '../../../study/rules/list.js';
import { wrongOptions } from '../../../study/rules/wrong-options.js';

const WRONG_OPTIONS = 3;

/** A question with some options, of which these places are right. */
export interface Choice {
  readonly question: Question;
  readonly options: readonly Side[];
  readonly right: readonly number[];
}

export const hasPicture = ({ prompt, answer }: Question): boolean =>
  Boolean(prompt.image ?? answer.image);

function withOptions(question: Question, options: readonly Side[]): Choice {
  const isRight = rightFor(question);
  return {
    question,
    options,
    right: options.flatMap((side, place) => (isRight(side) ? place : [])),
  };
}

/** Groups of one size, or nearly, so that none is left with a single pair. */
export function splitEvenly<Value>(values: readonly Value[], most: number): Value[][] {
  const count = Math.ceil(values.length / most);
  const start = (group: number): number => Math.ceil((group * values.length) / count);
  return Array.from({ length: count }, (_, group) => values.slice(start(group), start(group + 1)));
}

/** The questions share their answers as options, and no answer stands beside its own prompt. */
export function matchUp(questions: readonly Question[], random: Random): Choice[] {
  const ring = random.shuffle(questions);
  const options = questions.map(
    (question) => (ring[(ring.indexOf(question) + 1) % ring.length] as Question).answer,
  );
  return questions.map((question) => withOptions(question, options));
}

/** A question with no wrong option is left out. */
export const multipleChoice = (questions: readonly Question[], random: Random): Choice[] =>
  questions.flatMap((question) => {
    const wrong = wrongOptions(question, WRONG_OPTIONS, random).filter(
      ({ text, image }) => text ?? image,
    );
    return wrong.length ? withOptions(question, random.shuffle([question.answer, ...wrong])) : [];
  });

/** Nobody can write a picture, so one that is the answer becomes the prompt. */
export const toBeWritten = (questions: readonly Question[]): Question[] =>
  questions
    .map((each) => (each.answer.text ? each : ask(each.list, each.item, !each.isBackward)))
    .filter(({ answer }) => answer.text);

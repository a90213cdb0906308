// Which answers in a list are right for a question. A list may say one thing in several ways.
import type { Side } from '../../content/rules/faces.js';
import { judgeAnswer, type Judgement } from './check-answer.js';
import { ask, type Question, type StudyItem } from './list.js';
import { keyOf } from './same-words.js';
import { alternativesOf, formsOf } from './spelling.js';

/** What a side says, in keys that are the same wherever the list says the same. */
interface Meaning {
  /** One for each of its alternatives. "bank (river)" and "bank (money)" share none. */
  readonly senses: readonly string[];
  /** Those, with and without their brackets. */
  readonly forms: readonly string[];
}

/** By side, or by item for its answer together with those that it accepts. */
const meanings = new WeakMap<object, Meaning>();

function meaningOf(side: Side, item?: StudyItem): Meaning {
  const known = meanings.get(item ?? side);
  if (known) return known;
  const { text, image = '', audio = '', lang } = side;
  const texts = [...(text ? [text] : []), ...(item?.accept ?? [])];
  const keys = (split: (text: string) => string[]): string[] => [
    ...texts.flatMap(split).map((each) => keyOf(each, lang)),
    ...(text ? [] : [image + audio]),
  ];
  const meaning = { senses: keys(alternativesOf), forms: keys(formsOf) };
  meanings.set(item ?? side, meaning);
  return meaning;
}

const promptOf = ({ prompt, item, isBackward }: Question): Meaning =>
  meaningOf(prompt, isBackward && item.accept ? item : undefined);
const answerOf = ({ answer, item, isBackward }: Question): Meaning =>
  meaningOf(answer, !isBackward && item.accept ? item : undefined);

const overlap = (one: readonly string[], other: readonly string[]): boolean =>
  one.some((key) => other.includes(key));

const areAlike = (one: Meaning, other: Meaning): boolean =>
  overlap(one.senses, other.forms) || overlap(one.forms, other.senses);

/** Whether a player would take two sides for the same answer. */
export const meanTheSame = (one: Side, other: Side): boolean =>
  areAlike(meaningOf(one), meaningOf(other));

/** The whole list, asked the same way round as this question. */
export const questionsLike = ({ list, isBackward }: Question): Question[] =>
  list.map((item) => ask(list, item, isBackward));

/** "What is this?" may stand over one picture, or one sound, after another. */
const differInMedia = (one: Side, other: Side): boolean =>
  (['image', 'audio'] as const).some(
    (kind) => one[kind] && other[kind] && one[kind] !== other[kind],
  );

/** The question itself, and those whose prompt says the same. Their answers are all right. */
function withSynonyms(question: Question): Question[] {
  const { senses } = promptOf(question);
  return questionsLike(question).filter(
    (other) =>
      overlap(promptOf(other).senses, senses) && !differInMedia(question.prompt, other.prompt),
  );
}

/** Gives a test of whether a side answers this question. */
export function rightFor(question: Question): (side: Side) => boolean {
  const right = withSynonyms(question).map(answerOf);
  return (side) => right.some((each) => areAlike(each, meaningOf(side)));
}

/** Judges what a player typed. A slip that spells another item's answer is that other answer. */
export function judgeTyped(question: Question, typed: string): Judgement {
  const { text = '', lang } = question.answer;
  const accept = withSynonyms(question).flatMap(({ answer, item, isBackward }) => [
    ...(answer.text ? [answer.text] : []),
    ...((!isBackward && item.accept) || []),
  ]);
  const judgement = judgeAnswer(typed, text, { lang, accept });
  const key = keyOf(typed, lang);
  const isAnother =
    judgement.outcome === 'almost' &&
    questionsLike(question).some((other) => answerOf(other).forms.includes(key));
  return isAnother ? { outcome: 'wrong' } : judgement;
}

import type { Side } from '../../content/rules/faces.js';
import type { Random } from '../../engine/random.js';
import { meanTheSame, questionsLike, rightFor } from './answers.js';
import type { Question } from './list.js';

const SCRIPTS = /(\p{sc=Latn})|(\p{sc=Cyrl})|(\p{sc=Grek})|(\p{sc=Arab})|(\p{sc=Hebr})|(\p{L})/u;
/** A short first word, such as "der", "to" or "l’". */
const ARTICLE = /^\p{L}{1,3}(?: |['’])(?=\p{L})/u;

const traits = new WeakMap<Side, readonly unknown[]>();

/** What would make an answer stand out among others, the most glaring first. */
function traitsOf(side: Side): readonly unknown[] {
  if (!traits.has(side)) {
    const { text = '', image, audio } = side;
    const article = ARTICLE.exec(text)?.[0].toLowerCase();
    const script = SCRIPTS.exec(text)?.findLastIndex(Boolean) ?? /\d/.test(text);
    traits.set(side, [!image, !text, !audio, script, !article, /^\p{Lu}/u.test(text), article]);
  }
  return traits.get(side) as readonly unknown[];
}

const distance = (one: Side, other: Side): number =>
  traitsOf(one).reduce<number>(
    (sum, trait, index) => 2 * sum + Number(trait !== traitsOf(other)[index]),
    0,
  );

const lengthOf = ({ text = '' }: Side): number => text.length;

/** The sides in the order to take them: first some of about the answer's length, then the rest. */
function nearInLength(sides: readonly Side[], answer: Side, count: number, random: Random): Side[] {
  const sorted = random.shuffle([answer, ...sides]).sort((a, b) => lengthOf(a) - lengthOf(b));
  // The answer has any place in this run, so that it is as often the longest as any other is.
  const span = 2 * count + 1;
  const start = Math.min(sorted.indexOf(answer) - random.below(span), sorted.length - span);
  const near = sorted.splice(Math.max(0, start), span);
  return [...random.shuffle(near), ...sorted].filter((side) => side !== answer);
}

/**
 * Up to `count` answers that are not right: the author's own, or else the list's likeliest.
 * No two of them say the same.
 */
export function wrongOptions(question: Question, count: number, random: Random): Side[] {
  const { item, answer, isBackward } = question;
  const isRight = rightFor(question);
  const options: Side[] = [];
  const take = (sides: readonly Side[]): void => {
    for (const side of sides) {
      if (options.length === count) return;
      if (!isRight(side) && !options.some((each) => meanTheSame(each, side))) options.push(side);
    }
  };

  // In the answer's language, or that would tell them from it.
  const { lang } = answer;
  take(
    random
      .shuffle((!isBackward && item.wrong) || [])
      .map((side) => (lang ? { lang, ...side } : side)),
  );
  if (options.length) return options;

  const tiers = new Map<number, Side[]>();
  for (const other of questionsLike(question)) {
    const away = distance(answer, other.answer);
    if (!tiers.has(away)) tiers.set(away, []);
    if (other.item !== item) tiers.get(away)?.push(other.answer);
  }
  for (const [, tier] of [...tiers].sort(([one], [other]) => one - other)) {
    if (options.length < count) take(nearInLength(tier, answer, count, random));
  }
  return options;
}

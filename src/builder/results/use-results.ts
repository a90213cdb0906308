// What a teacher makes of a game's results: a spreadsheet, and the next game.
import { titleOf } from '../../publish/outputs/title.js';
import type { Editor } from '../editing/editor.js';
import { csvFile } from '../model/csv.js';
import { newKey, toSetup, withTitle } from '../model/draft.js';
import { pairOf } from '../library/homework.js';
import { wordsOf, type Word } from '../library/markbook.js';
import { markbookOf } from '../editing/take-results.js';
import { missedShare, type Tally, type WordTally } from './tally.js';

const POINTS = { right: 1, almost: 0.5, wrong: 0, unseen: undefined };
const SUGGESTED = { fewest: 4, most: 10 };

export const mostMissedFirst = ({ words }: Tally): WordTally[] =>
  words.filter(missedShare).sort((one, other) => missedShare(other) - missedShare(one));

/** The worst few, and any others that were missed at least half as much as the very worst. */
export function wordsToTeach(tally: Tally): Word[] {
  const missed = mostMissedFirst(tally).filter(({ isInList }) => isInList);
  const least = missed[0] ? missedShare(missed[0]) / 2 : 0;
  return missed
    .slice(0, SUGGESTED.most)
    .flatMap((each, rank) =>
      rank < SUGGESTED.fewest || missedShare(each) >= least ? each.word : [],
    );
}

/** A line for each attempt, with a column for each word, and then a line for each missing pupil. */
export function resultsFile(
  { wording, review }: Editor,
  { pupils, missing, words }: Tally,
  locale: string,
): File {
  const { text } = wording;
  const headings = (['pupil', 'attempt', 'handedAt', 'seconds', 'gradePercent'] as const).map(
    (key) => text(key),
  );
  const lines = pupils.flatMap(({ name, attempts }) =>
    attempts.map(({ date, seconds, grade, byWord }, index) => [
      name,
      index + 1,
      // Sweden writes dates as the standard does, and this gives the teacher's own time.
      new Date(date).toLocaleString('sv'),
      seconds ?? undefined,
      grade === null ? undefined : Math.round(grade * 1000) / 10,
      ...words.map(({ word }) => POINTS[byWord.get(word) ?? 'unseen']),
    ]),
  );
  const table = [
    [...headings, ...words.map(({ word }) => word.prompt || word.answer)],
    ...lines,
    ...missing.map((name) => [name]),
  ];
  return csvFile(table, locale, review.setup, text('results').toLowerCase());
}

/** Opens a new game with only these words, and with the settings and class that they had. */
export async function practise(
  editor: Editor,
  words: readonly Word[],
  classNames: string,
): Promise<void> {
  const { library, game, wording } = editor;
  const drafts = [game.draft, ...(await library.versions(game.key)).map(({ draft }) => draft)];
  const candidates = drafts.map((draft) => {
    const ids = new Map(wordsOf(toSetup(draft)).map((word) => [pairOf(word), word.id]));
    const rows = words.flatMap(
      (word) => draft.rows.find(({ id }) => id === ids.get(pairOf(word))) ?? [],
    );
    return { ...draft, rows };
  });
  // Those of an earlier list are in an earlier version.
  const source = candidates.reduce((best, each) =>
    each.rows.length > best.rows.length ? each : best,
  );
  const title = wording.text('practiceTitle', { title: titleOf(toSetup(source)) });
  const fresh = { ...source, id: newKey(), isSample: false, typed: undefined };
  editor.add(withTitle(fresh, title), wording.text('practiceMade'));
  if (classNames) await markbookOf(editor).setClassNames(classNames);
}

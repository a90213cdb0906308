// Codes on their way in, from a paste or from files, to the games that they are for.
import { readResults, type ReadResult } from '../../engine/results/read-results.js';
import { listZip, unzip } from '../../import/formats/zip.js';
import { checkSize } from '../../import/limits.js';
import { orDamaged } from '../../import/problems.js';
import { homeworkIn } from '../library/homework.js';
import type { Entry } from '../library/library.js';
import { listNameIn, listNameOf, Markbook } from '../library/markbook.js';
import { nameSome, type TextKey } from '../texts/wording.js';
import type { Editor } from './editor.js';
import { titleOf } from './games.js';

/** The parts of a workbook, a document, an exported chat or a folder of files that may hold a code. */
const TEXT_IN_ZIP = /\.(txt|xml|csv|html?|json|eml|mbox)$/i;
/** A mail's text or attachment, as a saved message holds it. */
const MAIL_PART = /base64\r?\n(?:.+\r?\n){0,9}\r?\n([A-Za-z\d+/\r\n]+)/g;

export const markbookOf = ({ library, game }: Editor): Markbook => new Markbook(library, game.key);

/** Keeps each list that may be handed out, as a later edit would leave its codes without their words. */
export function noteListsHandedOut(editor: Editor): void {
  editor.changes.add(() => {
    if (editor.page !== 'takeAway' || !('hand-in' in editor.draft.attributes)) return;
    void markbookOf(editor).noteList(editor.review.setup);
  });
}

async function textOf(input: string | File): Promise<string> {
  if (typeof input === 'string') return input;
  checkSize(input.size);
  const bytes = new Uint8Array(await input.arrayBuffer());
  // A code is in ASCII, so any encoding will do: its reader skips all else.
  const decode = (some: Uint8Array): string => new TextDecoder().decode(some);
  if (decode(bytes.subarray(0, 4)) !== 'PK\x03\x04') return decode(bytes);
  const files = await orDamaged(() => [...unzip(bytes, listZip(bytes))]);
  return files.flatMap(([name, content]) => (TEXT_IN_ZIP.test(name) ? decode(content) : [])).join();
}

function withMailParts(text: string): string {
  const parts = Array.from(text.matchAll(MAIL_PART), ([, data = '']) => {
    const letters = data.replace(/\s/g, '');
    return atob(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
  });
  return [text, ...parts].join();
}

/** Gives each list's game. Of copies with one list, that which has some of its codes comes first. */
async function homesOf(
  { library, game }: Editor,
  results: readonly ReadResult[],
): Promise<Map<string, Entry | undefined>> {
  const [kept, entries] = await Promise.all([library.records.under('results/'), library.entries()]);
  const homes = Array.from(new Set(results.map(listNameOf)), (list) => {
    const own = results.filter((result) => listNameOf(result) === list);
    const games = entries.filter(({ key }) => kept.has(`${key}/list/${list}`));
    const home =
      games.find(({ key }) => key === game.key) ??
      games.find(({ key }) => own.some(({ code }) => kept.has(`${key}/code/${code}`))) ??
      games.find(({ isBinned }) => !isBinned);
    return [list, home ?? games[0]] as const;
  });
  return new Map(homes);
}

/**
 * Keeps the codes in some input with their games, and tells the teacher how that went. It says
 * `false` of input that has none.
 * @param needsWholeCode Whether damaged codes alone count as none.
 */
export async function takeResults(
  editor: Editor,
  inputs: readonly (string | File)[],
  needsWholeCode = false,
): Promise<boolean> {
  const { library, page, game, review, wording } = editor;
  const isExpected = page === 'results';
  const likely = inputs.filter(
    (input) => isExpected || typeof input === 'string' || /\.txt$/i.test(input.name),
  );
  const texts = await Promise.all(likely.map(textOf));
  const { results, damaged } = readResults(texts.map(withMailParts).join());
  if (results.length === 0 && !(isExpected && damaged && !needsWholeCode)) return false;

  if (page !== 'myGames' && results.map(listNameOf).includes(listNameIn(review.setup))) {
    game.store();
    await new Markbook(library, game.key).noteList(review.setup);
  }
  const homes = await homesOf(editor, results);
  const first = [...homes.values()].find(Boolean);
  if (first && page === 'myGames') await editor.open(first.key, 'results');

  const told: string[] = [];
  const tell = (key: TextKey, some: readonly ReadResult[], title = ''): unknown => {
    const names = nameSome([...new Set(some.map(({ name }) => name))]);
    return some.length && told.push(wording.text(key, { count: some.length, names, title }));
  };
  for (const home of new Set(homes.values())) {
    const own = results.filter((result) => homes.get(listNameOf(result)) === home);
    const book = home && new Markbook(library, home.key);
    const added = (await book?.add(own)) ?? [];
    if (!book) tell('resultsOfUnknown', own);
    else if (book.key !== editor.game.key) tell('resultsOfOther', own, titleOf(editor, home));
    else {
      const [now] = homeworkIn({ ...(await book.read()), results: added }, editor.review.setup);
      const allBut = (all: readonly ReadResult[], some: readonly ReadResult[]): ReadResult[] =>
        all.filter((result) => !some.includes(result));
      tell('resultsAdded', now.results);
      tell('resultsKnown', allBut(own, added));
      tell('resultsOfEarlier', allBut(added, now.results));
      editor.goTo('results');
    }
  }
  if (damaged) told.push(wording.text('resultsDamaged', { count: damaged }));
  const isError = damaged > 0 || [...homes.values()].includes(undefined);
  editor.tell({ text: told.join(' '), isError });
  return true;
}

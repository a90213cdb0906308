// Codes on their way in, from a paste or from files, to the games that they are for.
import { readResults, type ReadResult } from '../../engine/results/read-results.js';
import { listZip, unzip } from '../../import/formats/zip.js';
import { checkSize } from '../../import/limits.js';
import { orDamaged } from '../../import/problems.js';
import type { Editor } from './editor.js';
import { listNameIn, listNameOf, Markbook } from '../library/markbook.js';

/** The parts of a workbook, a document, an exported chat or a folder of files that may hold a code. */
const TEXT_IN_ZIP = /\.(txt|xml|csv|html?|json|eml|mbox)$/i;
/** A mail's text or attachment, as a saved message holds it. */
const MAIL_PART = /base64\r?\n(?:.+\r?\n){0,9}\r?\n([A-Za-z\d+/\r\n]+)/g;
const MOST_NAMED = 5;

export const markbookOf = ({ library, game, draft }: Editor): Markbook =>
  new Markbook(library, game.key, draft.id);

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

/**
 * Keeps the codes in some input with their games, and tells the teacher how that went. It says
 * `false` of input that has none.
 */
export async function takeResults(
  editor: Editor,
  inputs: readonly (string | File)[],
): Promise<boolean> {
  const { library, page, review, wording } = editor;
  const open = markbookOf(editor);
  const isExpected = page === 'results';
  const likely = inputs.filter(
    (input) => isExpected || typeof input === 'string' || /\.txt$/i.test(input.name),
  );
  const texts = await Promise.all(likely.map(textOf));
  const { results, damaged } = readResults(texts.map(withMailParts).join());
  if (results.length === 0 && !(isExpected && damaged)) return false;

  const ownList = page === 'myGames' ? undefined : listNameIn(review.setup);
  const homes = new Map<string | undefined, Markbook>();
  for (const { book, path } of await Markbook.all(library)) {
    const isOpen = book.key === open.key && book.id === open.id;
    const [kind, list] = path.split('/');
    if (kind === 'list' && homes.get(list) !== open) homes.set(list, isOpen ? open : book);
  }
  homes.set(ownList, open);
  if (results.some((result) => listNameOf(result) === ownList)) {
    if (editor.game.key === open.key) editor.game.store();
    await open.noteList(review.setup);
  }

  const entries = await library.entries();
  const told: string[] = [];
  const books = new Set(results.map((result) => homes.get(listNameOf(result))));
  for (const book of books) {
    const own = results.filter((result) => homes.get(listNameOf(result)) === book);
    const added = (await book?.add(own)) ?? 0;
    const entry = entries.find(({ key }) => key === book?.key);
    const title = entry && (entry.title ?? wording.starter(entry.starter)?.name);
    const params = { count: own.length, names: namesOf(own), title: title ?? '' };
    if (book === open) {
      told.unshift(
        added ? wording.text('resultsAdded', { count: added }) : '',
        added < own.length ? wording.text('resultsKnown', { count: own.length - added }) : '',
      );
    } else if (!book) told.push(wording.text('resultsOfUnknown', params));
    else
      told.push(
        wording.text(entry?.id === book.id ? 'resultsOfOther' : 'resultsOfEarlier', params),
      );
  }
  if (damaged) told.push(wording.text('resultsDamaged', { count: damaged }));

  const [first] = [...books].filter(Boolean);
  if (books.has(open)) editor.goTo('results');
  else if (first && page === 'myGames') await editor.open(first.key, 'results');
  const isError = damaged > 0 || books.has(undefined);
  editor.tell({ text: told.filter(Boolean).join(' '), isError });
  return true;
}

function namesOf(results: readonly ReadResult[]): string {
  const names = [...new Set(results.map(({ name }) => name))];
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');
}

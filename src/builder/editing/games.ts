// What is done with whole games: those in the library, and those that come back from outside.
import { sameJson, withoutBlanks } from '../../engine/json.js';
import { isForSending, type GameSetup } from '../../publish/game-setup.js';
import { checkSetup, type Reopened } from '../../publish/outputs/index.js';
import { readBackup, writeBackup } from '../library/backup.js';
import type { Entry } from '../library/library.js';
import { OpenGame } from '../library/open-game.js';
import { hostingOf, newKey, toDraft, withTitle, type Draft } from '../model/draft.js';
import { addRows } from '../model/rows.js';
import { withFormAsSending } from '../model/sending.js';
import { popupOf } from './take-away.js';
import type { Editor } from './editor.js';
import { withOwnPictures } from './link-pictures.js';

export const titleOf = (
  { wording }: Editor,
  { title, starter }: Pick<Entry, 'title' | 'starter'>,
): string => title ?? wording.starter(starter)?.name ?? starter;

/** A game of its own, which shares no player's progress with the one that it is made from. */
export const copyOf = (editor: Editor, draft: Draft): Draft =>
  withTitle(
    { ...draft, id: newKey() },
    editor.wording.text('copyOf', {
      title: titleOf(editor, { ...draft, title: draft.attributes.heading }),
    }),
  );

export async function duplicate(editor: Editor, { key }: Entry): Promise<void> {
  const latest = await editor.library.latest(key);
  if (!latest) return;
  new OpenGame(editor.library, copyOf(editor, latest.draft)).store();
  editor.tell({ text: editor.wording.text('duplicated') });
}

/** Makes a new game of these games' rows, with the settings of the first. */
export async function merge(editor: Editor, entries: readonly Entry[]): Promise<void> {
  const versions = await Promise.all(entries.map(({ key }) => editor.library.latest(key)));
  const [first, ...others] = versions.flatMap((version) => version?.draft ?? []);
  if (!first) return;
  const merged = others.reduce((all, draft) => ({ ...all, ...addRows(all, draft) }), first);
  const title =
    entries
      .flatMap((entry) => entry.title ?? [])
      .slice(0, 3)
      .join(' + ') || undefined;
  editor.add(
    withTitle({ ...merged, id: newKey(), isSample: false }, title),
    editor.wording.text('merged'),
  );
}

export function moveToBin(editor: Editor, entry: Entry): void {
  const { library, wording } = editor;
  void library.setBinned(entry, true);
  editor.tell({
    text: wording.text('binned', { title: titleOf(editor, entry) }),
    undo: () => library.setBinned(entry, false),
  });
}

export async function backUp({ library }: Editor): Promise<File> {
  const games = await library.wholeGames();
  const file = writeBackup(games, new Date());
  void library.markBackedUp(games);
  return file;
}

export async function restore(editor: Editor, backup: string): Promise<void> {
  const games = readBackup(backup);
  await editor.library.restore(games);
  editor.begin(undefined, 'myGames');
  editor.tell({ text: editor.wording.text('restored', { count: games.length }) });
}

/**
 * Shows a game that was taken away. It updates the one that it came from, or else is added.
 * @param from That game, where more than its id tells which it is.
 */
export async function takeBack(editor: Editor, reopened: Reopened, from?: Entry): Promise<void> {
  await showReopened(editor, reopened, from);
  const { lostFields: count } = reopened;
  if (count) editor.tell({ text: editor.wording.text('lostFields', { count }), isError: true });
}

async function showReopened(
  editor: Editor,
  { form, popup, passMark, ...made }: Reopened,
  from: Entry | undefined,
): Promise<void> {
  const { library, wording } = editor;
  const setup = withFormAsSending(made.setup, form);
  const delivery = withoutBlanks({
    popup,
    passMark: passMark?.toString(),
  });
  const origin = from ?? (await library.entries()).find(({ id }) => id === setup.id);
  if (!origin || !(await editor.open(origin.key))) {
    const hosted = { ...delivery, ...hostingOf(editor.draft.delivery) };
    return editor.add(toDraft(setup, hosted), wording.text('reopened'));
  }
  if (origin.isBinned) await library.setBinned(origin, false);
  const { draft, review } = editor;
  // A link holds no address to post to, which mustn't take away the one that the game has.
  const sending = Object.entries(draft.attributes).filter(([name]) => isForSending(name));
  const attributes = { ...Object.fromEntries(sending), ...setup.attributes };
  const whole = await withOwnPictures({ ...setup, attributes }, review.setup);
  if (editor.draft !== draft) return;
  const isUnchanged =
    isSameSetup(whole, review.setup) && (!popup || sameJson(popup, popupOf(draft)));
  if (isUnchanged) return editor.tell({ text: wording.text('reopened') });
  const updated = toDraft(whole, { ...draft.delivery, ...delivery });
  const starter = draft.game === setup.game ? draft.starter : updated.starter;
  editor.replace({ ...updated, starter, typed: draft.typed }, wording.text('updated'));
}

function isSameSetup(one: GameSetup, other: GameSetup): boolean {
  const inOrder = ({ attributes, ...setup }: GameSetup): unknown => [
    setup,
    Object.entries(attributes).sort(),
  ];
  try {
    return sameJson(inOrder(checkSetup(one)), inOrder(checkSetup(other)));
  } catch {
    return false;
  }
}

import { wholeNumber } from '../../engine/options.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { folderAt } from '../../publish/outputs/files.js';
import {
  loadFiles,
  makeHtml,
  makeOfflineFile,
  makeScormPackage,
  type Download,
  type HtmlOutput,
  type PopupAttributes,
} from '../../publish/outputs/index.js';
import { hostingNotices } from '../../publish/outputs/notices.js';
import { titleOf } from '../../publish/outputs/title.js';
import { toSetup, type Delivery, type Draft } from '../model/draft.js';
import type { TextKey } from '../texts/wording.js';
import type { Editor } from './editor.js';
import { isTooLong, makeFittedLink, type FittedLink } from './link-pictures.js';

/** An output, or why there is none. */
export type Made<Output> = { output: Output; error?: never } | { output?: never; error: Error };

async function attempt<Output>(make: () => Output | Promise<Output>): Promise<Made<Output>> {
  try {
    return { output: await make() };
  } catch (error) {
    return { error: error as Error };
  }
}

/** The games' files are beside the builder. */
export const ownFolder = (): string => new URL('./', location.href).href;

export const folderOf = ({ folder }: Delivery): string => folder?.trim() || ownFolder();

/** Whether the games' files are on this computer alone. Refuses what is no folder's address. */
export const checkFolder = (delivery: Delivery): Promise<Made<boolean>> =>
  attempt(() => hostingNotices(folderAt(folderOf(delivery))).length > 0);

export const prepareLink = (setup: GameSetup, delivery: Delivery): Promise<Made<FittedLink>> =>
  attempt(() => makeFittedLink(setup, folderOf(delivery)));

const LINK_CHECK_PAUSE_MS = 800;

/** Tells the author as soon as an added picture or sound has made their game too big for a link. */
export function watchLink(editor: Editor, warning: TextKey): void {
  let checked = editor.draft;
  let toldOf: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = async (): Promise<void> => {
    const { draft, review, game, wording } = editor;
    const hasMedia = game.canUndo && JSON.stringify(review.setup).includes('"data:');
    const fits = !hasMedia || !isTooLong((await prepareLink(review.setup, draft.delivery)).error);
    if (draft !== editor.draft) return;
    const isNews = !fits && toldOf !== game.key && editor.page !== 'takeAway';
    toldOf = fits ? undefined : game.key;
    if (isNews) editor.tell({ text: wording.text(warning) });
  };
  editor.changes.add(() => {
    if (editor.draft === checked) return;
    checked = editor.draft;
    clearTimeout(timer);
    timer = setTimeout(check, LINK_CHECK_PAUSE_MS);
  });
}

export const prepareHtml = (
  setup: GameSetup,
  delivery: Delivery,
  popup?: PopupAttributes,
): Promise<Made<HtmlOutput>> => attempt(() => makeHtml(setup, folderOf(delivery), popup));

/** Until the author says otherwise, a button with the game's title leads back to the coupon. */
export const popupOf = (draft: Draft): PopupAttributes =>
  draft.delivery.popup ?? { trigger: 'delay', launcher: titleOf(toSetup(draft)) };

/** `NaN` if what was typed is no mark. */
export function readPassMark({ passMark = '' }: Delivery): number | undefined {
  try {
    return passMark.trim()
      ? (wholeNumber(0, 100, null).parse(passMark.replace('%', '')) ?? NaN)
      : undefined;
  } catch {
    return NaN;
  }
}

export type DownloadKind = 'file' | 'scorm';

export const prepareDownload = (
  kind: DownloadKind,
  setup: GameSetup,
  delivery: Delivery,
): Promise<Made<Download>> =>
  attempt(async () => {
    const files = await loadFiles(ownFolder());
    return kind === 'file'
      ? makeOfflineFile(setup, files)
      : makeScormPackage(setup, files, readPassMark(delivery));
  });

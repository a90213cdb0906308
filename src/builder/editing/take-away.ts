import { wholeNumber } from '../../engine/options.js';
import { isWebUrl, parseUrl } from '../../publish/addresses.js';
import type { GameSetup } from '../../publish/game-setup.js';
import { scriptNameOf } from '../../publish/outputs/game-script.js';
import {
  loadFiles,
  makeHtml,
  type Download,
  type Files,
  type HtmlOutput,
  type PopupAttributes,
} from '../../publish/outputs/index.js';
import { isLocal } from '../../publish/outputs/notices.js';
import { titleOf } from '../../publish/outputs/title.js';
import { toSetup, type Delivery, type Draft } from '../model/draft.js';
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

/** Whether other people can reach the games' files. */
export function isHosted(delivery: Delivery): boolean {
  const url = parseUrl(folderOf(delivery));
  return isWebUrl(url) && !isLocal(url);
}

export const prepareLink = (setup: GameSetup, delivery: Delivery): Promise<Made<FittedLink>> =>
  attempt(() => makeFittedLink(setup, folderOf(delivery)));

const LINK_CHECK_PAUSE_MS = 800;

/** Warns for as long as pictures and sounds make the open game too big for a link. */
export class LinkWarning {
  /** The key of the game that is too big. */
  #tooBig: string | undefined;
  #dismissed: string | undefined;

  constructor(private readonly editor: Editor) {
    let checked = editor.draft;
    let timer: ReturnType<typeof setTimeout> | undefined;
    editor.changes.add(() => {
      if (editor.draft === checked) return;
      checked = editor.draft;
      clearTimeout(timer);
      timer = setTimeout(() => this.#check(), LINK_CHECK_PAUSE_MS);
    });
  }

  get isDue(): boolean {
    const { key } = this.editor.game;
    return key === this.#tooBig && key !== this.#dismissed;
  }

  /** It comes back only if the game fits, and then outgrows a link again. */
  dismiss(): void {
    this.#dismissed = this.#tooBig;
    this.editor.changes.call();
  }

  async #check(): Promise<void> {
    const { draft, review, game, changes } = this.editor;
    const hasMedia = game.canUndo && JSON.stringify(review.setup).includes('"data:');
    const fits = !hasMedia || !isTooLong((await prepareLink(review.setup, draft.delivery)).error);
    const tooBig = fits ? undefined : game.key;
    if (draft !== this.editor.draft || tooBig === this.#tooBig) return;
    this.#tooBig = tooBig;
    this.#dismissed = undefined;
    changes.call();
  }
}

export type ScriptChoice = NonNullable<Delivery['script']>;

/** The first is the usual one. HTML never loads from a folder that its readers can't reach. */
export const scriptChoices = (delivery: Delivery): [ScriptChoice, ...ScriptChoice[]] =>
  isHosted(delivery) ? ['hosted', 'inside', 'uploaded'] : ['inside', 'uploaded'];

export function scriptChoiceOf(delivery: Delivery): ScriptChoice {
  const choices = scriptChoices(delivery);
  return choices.find((choice) => choice === delivery.script) ?? choices[0];
}

export const prepareHtml = (
  setup: GameSetup,
  delivery: Delivery,
  popup?: PopupAttributes,
): Promise<Made<HtmlOutput>> =>
  attempt(async () => {
    const choice = scriptChoiceOf(delivery);
    if (choice === 'hosted') return makeHtml(setup, { folder: folderOf(delivery) }, popup);
    const address = delivery.uploads?.[scriptNameOf(setup, !!popup)] ?? '';
    const uploaded = choice === 'uploaded' ? address : undefined;
    return makeHtml(setup, { files: await loadFiles(ownFolder()), uploaded }, popup);
  });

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

export const prepareDownload = (make: (files: Files) => Download): Promise<Made<Download>> =>
  attempt(async () => make(await loadFiles(ownFolder())));

import { localeFile } from '../entries/catalog/locale-file.js';
import { GAMES } from '../entries/catalog/names.js';
import type { GameSetup } from './game-setup.js';
import { runScript } from './run-script.js';
import { SetupError } from './setup-error.js';

const EVERY_GAME = 'fliperama.js';

/** The scripts that each page has asked for, by their addresses. */
const requests = new WeakMap<Document, Map<string, Promise<unknown>>>();

/** A script that failed is asked for again the next time. */
async function runOnce(src: string, page: Document, type?: string): Promise<void> {
  const made = requests.get(page) ?? new Map<string, Promise<unknown>>();
  const request = made.get(src) ?? runScript(src, page, type);
  requests.set(page, made.set(src, request));
  if (!(await request)) made.delete(src);
}

async function defineGame(game: string, page: Document): Promise<void> {
  const { customElements, origin } = page.defaultView as Window;
  const isMissing = (): boolean => !customElements.get(game);
  // A page on a disk or in a sandbox has no origin, and so can't load a module.
  if (isMissing() && origin.startsWith('http')) await runOnce(`${game}.js`, page, 'module');
  if (isMissing()) await runOnce(EVERY_GAME, page);
  if (isMissing()) throw new SetupError('files-missing', { address: EVERY_GAME });
}

/** Brings one game and its language into a page in `dist/cdn`. A name that is no game's loads none. */
export async function loadGame(
  { game, lang }: Pick<GameSetup, 'game' | 'lang'>,
  page: Document = document,
): Promise<void> {
  const locale = localeFile(lang);
  await Promise.all([
    locale && runOnce(locale, page),
    GAMES.includes(game) && defineGame(game, page),
  ]);
}

// The builder in a frame of a page's editor, such as WordPress's, which keeps a game as a link's data.
// It sends `builder-ready`, is answered with `edit-game`, and ends by sending `use-game`.
import { fingerprint } from '../../publish/game-setup.js';
import { unpackLink } from '../../publish/link.js';
import { newKey, toDraft } from '../model/draft.js';
import type { Editor } from './editor.js';
import { takeBack } from './games.js';

interface EditGame {
  readonly type: 'edit-game';
  /** Empty for a new game. */
  readonly data: string;
  /** Whether the page has this game twice, so that the one to edit must become a game of its own. */
  readonly isCopy: boolean;
}

/** For each game of the library, this record names the data that a page has of it. */
const IN_PAGE = 'inPage/';

export const isHandingOver =
  parent !== window && new URLSearchParams(location.search).has('hand-over');

const post = (message: object): void => parent.postMessage(message, location.origin);

const noteInPage = ({ library, game }: Editor, data: string): Promise<void> =>
  library.records.set({ [IN_PAGE + game.key]: fingerprint(data) });

function askForGame(): Promise<EditGame> {
  return new Promise((resolve) => {
    addEventListener('message', ({ source, origin, data }: MessageEvent<EditGame | null>) => {
      if (source === parent && origin === location.origin && data?.type === 'edit-game')
        resolve(data);
    });
    post({ type: 'builder-ready' });
  });
}

/** Shows the page's game, if it has one. */
export async function receiveGame(editor: Editor): Promise<void> {
  const request = await askForGame();
  try {
    if (request.data) await showGame(editor, request);
  } catch (error) {
    editor.goTo('myGames');
    editor.tell({ text: editor.wording.explain(error as Error), isError: true });
  }
}

/**
 * A game in the library that has since gone into a page in another form is now that page's, and is
 * left alone. What is shown instead joins the library only once it is changed.
 */
async function showGame(editor: Editor, { data, isCopy }: EditGame): Promise<void> {
  const setup = await unpackLink(data);
  if (isCopy) return editor.begin(toDraft({ ...setup, id: newKey() }), 'content');
  const { library } = editor;
  const [entries, inPage] = await Promise.all([library.entries(), library.records.under(IN_PAGE)]);
  const name = fingerprint(data);
  const origin =
    entries.find(({ key }) => inPage.get(key) === name) ??
    entries.find(({ key, id }) => id === setup.id && !inPage.has(key));
  if (origin) await takeBack(editor, { setup }, origin);
  else editor.begin(toDraft(setup), 'content');
  await noteInPage(editor, data);
}

/** The page closes the builder at once, so the game is saved first. */
export async function handOver(editor: Editor, link: string): Promise<void> {
  const data = new URL(link).hash.slice(1);
  editor.game.store();
  await noteInPage(editor, data);
  post({ type: 'use-game', data });
}

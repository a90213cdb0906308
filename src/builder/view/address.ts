// The page's address says which game and step are on show, so that Back, a reload and a second tab work.
import { STEPS, type Editor, type Page } from '../editing/editor.js';
import { KEY } from '../model/draft.js';

interface Place {
  readonly key: string;
  readonly page: Page;
  /** Of a sample, which the library doesn't have. */
  readonly starter?: string;
}

const MY_GAMES = '#my-games';

export const addressOf = ({ key, page, starter }: Place): string =>
  page === 'myGames' ? MY_GAMES : `#${[key, page, starter].filter(Boolean).join('/')}`;

/** Shows what an address names, and says whether it names anything. */
export async function showAddress(editor: Editor, address: string): Promise<boolean> {
  const [key = '', step, starter = ''] = address.slice(1).split('/');
  const page = [...STEPS, 'results' as const].find((each) => each === step);
  if (address === MY_GAMES) editor.begin(undefined, 'myGames');
  else if (!page || !KEY.test(key)) return false;
  else if (key === editor.game.key) editor.goTo(page);
  else if (!(await editor.open(key, page))) {
    const isSample = editor.wording.starter(starter)?.summary;
    if (isSample) editor.begin(editor.start(starter), page, key);
    else editor.begin(undefined, 'myGames');
  }
  return true;
}

export function keepAddress(editor: Editor): void {
  /** Counts the addresses that are being followed, during which the editor is still at the last. */
  let following = 0;
  const write = (method: 'pushState' | 'replaceState'): void => {
    const { game, page, draft } = editor;
    const place = addressOf({ key: game.key, page });
    const address = addressOf({ key: game.key, page, starter: game.isStored ? '' : draft.starter });
    if (following || address === location.hash) return;
    history[location.hash.startsWith(place) ? 'replaceState' : method](null, '', address);
  };
  write('replaceState');
  editor.changes.add(() => write('pushState'));
  addEventListener('popstate', async () => {
    following++;
    await showAddress(editor, location.hash);
    following--;
    write('replaceState');
  });
}

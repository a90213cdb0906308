import { checkSetup } from '../check-setup.js';
import type { GameSetup } from '../game-setup.js';
import type { Files } from './files.js';
import { gamePage } from './game-page.js';
import { gameScript, scriptNameOf } from './game-script.js';
import { mediaNotices, type Notice } from './notices.js';
import { fileNameOf } from './title.js';

export interface Download {
  readonly file: File;
  readonly notices: readonly Notice[];
}

/** What a download doesn't take with it. */
export const downloadNotices = (setup: GameSetup): Notice[] => [
  ...mediaNotices(setup, 'web'),
  ...mediaNotices(setup, 'relative'),
];

/** One HTML file that plays from `file://`, with no network. */
export function makeOfflineFile(input: GameSetup, files: Files): Download {
  const setup = checkSetup(input);
  const page = gamePage(setup, files, 'outputs/offline.js');
  return {
    file: new File([page], `${fileNameOf(setup)}.html`, { type: 'text/html' }),
    notices: downloadNotices(setup),
  };
}

/** The script that pasted HTML loads, for its author to upload. */
export function makeScriptFile(setup: GameSetup, files: Files, hasPopup: boolean): Download {
  const script = gameScript(checkSetup(setup), files, hasPopup);
  const file = new File([script], scriptNameOf(setup, hasPopup), { type: 'text/javascript' });
  return { file, notices: [] };
}

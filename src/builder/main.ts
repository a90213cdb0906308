// The script of builder.html.
import '../entries/define/fl-playing-card.js';
import '../entries/define/games.js';
import { allOptions, type ConfigurableElement } from '../design/configurable-element.js';
import { define } from '../design/define.js';
import type { OptionTable } from '../engine/options.js';
import { GAMES } from '../entries/catalog/names.js';
import { Editor } from './editing/editor.js';
import { reportMissingLanguage, startSession } from './editing/session.js';
import { isHandingOver, receiveGame } from './editing/hand-over.js';
import { Library } from './library/library.js';
import { ResultsPage } from './results/results-page.js';
import { keepAddress, showAddress } from './view/address.js';
import { BuilderApp } from './view/app.js';
import { ContentStep } from './view/content-step.js';
import { ContentTable } from './view/content-table.js';
import { HandOverStep } from './view/hand-over-step.js';
import { HtmlWay } from './view/html-way.js';
import { BackupNote } from './view/library-view.js';
import { LinkWay } from './view/link-way.js';
import { MediaDialog } from './view/media-dialog.js';
import { MyGames } from './view/my-games.js';
import { PaperWay } from './view/paper-way.js';
import { Preview } from './view/preview.js';
import { TakeAwayStep } from './view/take-away-step.js';
import { VersionsDialog } from './view/versions-dialog.js';

define('builder-app', BuilderApp);
define('builder-backup', BackupNote);
define('builder-games', MyGames);
define('builder-versions', VersionsDialog);
define('builder-content', ContentStep);
define('builder-table', ContentTable);
define('builder-media', MediaDialog);
define('builder-preview', Preview);
define('builder-html', HtmlWay);
define('builder-link', LinkWay);
define('builder-paper', PaperWay);
define('builder-results', ResultsPage);
define('builder-take-away', TakeAwayStep);
define('builder-hand-over', HandOverStep);

const optionsOf = (game: string): OptionTable =>
  allOptions(customElements.get(game) as typeof ConfigurableElement);

/** A first visit begins with a new game, and a later one at My games. */
async function start(): Promise<void> {
  const editor = new Editor(optionsOf, 'en', new Library());
  const migrated = await startSession(editor);
  const address =
    typeof migrated === 'object' ? `#${migrated.key}/${migrated.step}` : location.hash;
  if (isHandingOver) await receiveGame(editor);
  else if (!(await showAddress(editor, address)) && (await editor.library.entries()).length) {
    editor.goTo('myGames');
  }
  reportMissingLanguage(editor);
  if (migrated === 'damaged')
    editor.tell({ text: editor.wording.text('damagedDraft'), isError: true });
  // A frame's steps would fill the history of the page around it.
  if (!isHandingOver) keepAddress(editor);
  document.body.replaceChildren(new BuilderApp(editor));
}

// Where the games can't run, the page keeps the sentence that says so.
if (GAMES.every((game) => optionsOf(game).heading)) void start();

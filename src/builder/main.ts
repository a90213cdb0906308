// The script of builder.html.
import '../entries/define/fl-playing-card.js';
import '../entries/define/games.js';
import { allOptions, type ConfigurableElement } from '../design/configurable-element.js';
import { define } from '../design/define.js';
import type { OptionTable } from '../engine/options.js';
import { GAMES } from '../entries/catalog/names.js';
import { Editor } from './editing/editor.js';
import { pickLanguage } from './texts/wording.js';
import { BuilderApp } from './view/app.js';
import { ContentStep } from './view/content-step.js';
import { ContentTable } from './view/content-table.js';
import { MediaDialog } from './view/media-dialog.js';
import { Preview } from './view/preview.js';
import { TakeAwayStep } from './view/take-away-step.js';

define('builder-app', BuilderApp);
define('builder-content', ContentStep);
define('builder-table', ContentTable);
define('builder-media', MediaDialog);
define('builder-preview', Preview);
define('builder-take-away', TakeAwayStep);

const optionsOf = (game: string): OptionTable =>
  allOptions(customElements.get(game) as typeof ConfigurableElement);

// Where the games can't run, the page keeps the sentence that says so.
if (GAMES.every((game) => optionsOf(game).heading)) {
  const asked = new URLSearchParams(location.search).get('lang');
  const editor = new Editor(optionsOf, pickLanguage([asked, ...navigator.languages]));
  document.body.replaceChildren(new BuilderApp(editor));
}

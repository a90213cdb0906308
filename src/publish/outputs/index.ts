// The builder's ways out, and the way back in. They have no interface, and refuse with a
// `SetupError`.
// A set-up is checked against its game's own options, so the games must be defined.
import '../../entries/define/games.js';

export { checkSetup } from '../check-setup.js';
export { MAX_LINK_LENGTH } from '../link.js';
export { SetupError, type RefusalCode, type Refusals } from '../setup-error.js';
export { loadFiles, type Files } from './files.js';
export { makeHtml, type HtmlOutput, type PopupAttributes, type ScriptSource } from './html.js';
export { makeLink, type LinkOutput } from './link.js';
export type { Notice } from './notices.js';
export { makeOfflineFile, makeScriptFile, type Download } from './offline-file.js';
export { reopen, type Reopened } from './reopen.js';
export { makeScormPackage } from './scorm-package.js';

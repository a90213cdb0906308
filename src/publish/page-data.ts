// An offline file and a SCORM package keep their set-up in their page, as JSON.
import { isObject } from '../engine/json.js';
import { checkSetup } from './check-setup.js';
import type { GameSetup } from './game-setup.js';
import { SetupError } from './setup-error.js';

const FORMAT = 2;
const ID = 'fliperama-setup';

/** JSON that is safe inside a script element, as nothing in it can open a tag or a comment. */
export const scriptJson = (value: unknown): string =>
  JSON.stringify(value).replaceAll('<', '\\u003c');

export const writePageData = (setup: GameSetup): string =>
  `<script type="application/json" id="${ID}">${scriptJson({ format: FORMAT, ...setup })}</script>`;

/** The set-up that a page keeps, if it keeps one. */
export function readPageData(page: Document): GameSetup | undefined {
  const script = page.getElementById(ID);
  if (!script) return undefined;
  const data = parseData(script.textContent);
  const format = isObject(data) ? Number(data.format) : NaN;
  if (format > FORMAT) throw new SetupError('newer-format', { format });
  return checkSetup(data);
}

export function parseData(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new SetupError('invalid', { field: 'data' });
  }
}

import { strToU8, zipSync } from 'fflate';
import { isIntegerIn } from '../../engine/json.js';
import { checkSetup } from '../check-setup.js';
import { idOf, type GameSetup } from '../game-setup.js';
import { SetupError } from '../setup-error.js';
import type { Files } from './files.js';
import { gamePage } from './game-page.js';
import { escapeText } from './markup.js';
import { downloadNotices, type Download } from './offline-file.js';
import { fileNameOf, titleOf } from './title.js';

export const MANIFEST = 'imsmanifest.xml';
export const START_PAGE = 'index.html';

const MAX_TITLE_LENGTH = 200;
/** XML has no way to write most of these. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]+/gu;

/**
 * A SCORM 1.2 package.
 * @param passMark The least score that passes, out of 100. Without one, a game is only completed.
 */
export function makeScormPackage(input: GameSetup, files: Files, passMark?: number): Download {
  const setup = checkSetup(input);
  if (passMark !== undefined && !isIntegerIn(passMark, 0, 100)) {
    throw new SetupError('invalid', { field: 'passMark' });
  }
  const zip = zipSync({
    [MANIFEST]: strToU8(manifest(setup, passMark)),
    [START_PAGE]: strToU8(gamePage(setup, files, 'outputs/scorm.js')),
  });
  return {
    file: new File([zip.slice()], `${fileNameOf(setup)}-scorm.zip`, { type: 'application/zip' }),
    notices: downloadNotices(setup),
  };
}

function manifest(setup: GameSetup, passMark: number | undefined): string {
  const characters = [...titleOf(setup).replace(UNPRINTABLE, ' ')];
  const title = `<title>${escapeText(characters.slice(0, MAX_TITLE_LENGTH).join(''))}</title>`;
  const mastery =
    passMark === undefined ? '' : `\n        <adlcp:masteryscore>${passMark}</adlcp:masteryscore>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="fliperama-${idOf(setup)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="game" identifierref="page" isvisible="true">
        ${title}${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${START_PAGE}">
      <file href="${START_PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}

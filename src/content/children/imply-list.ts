import type { Problem } from '../../engine/options.js';
import type { Settings } from '../../engine/settings.js';
import { firstReadings } from '../rules/faces.js';
import { toItems, type RowFace } from '../rules/items.js';
import { readFaces } from './read-children.js';
import type { Reading } from './reading.js';
import { richReaderModule } from './rich-reader.on-demand.js';

export { pictureAddress } from './pictures.js';

const MOST_NOTICES = 5;

const toNotice = (message: string): Problem => ({ code: 'content', message, isNotice: true });

/** Makes a game's children its `faces` and `items`, and returns whether they hold any. */
export function implyList(reading: Reading, settings: Settings, main: 'faces' | 'items'): boolean {
  const faces = readFaces(reading);
  firstReadings.set(faces, () => richReaderModule.module?.readAsFirstRelease(reading.host));
  // The options check what the page wrote.
  const list = { faces, items: toItems(faces as RowFace[]) };
  settings.imply(list);
  const notices = reading.notices.slice(0, MOST_NOTICES).map(toNotice);
  settings.imply({ [main]: list[main] }, { notices });
  return faces.length > 0;
}

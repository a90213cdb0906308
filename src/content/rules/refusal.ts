import { RefusalError, type RefusalParams } from '../../engine/refusal-error.js';
import type { ContentCode } from './in-english.js';
import { englishModule } from './in-english.on-demand.js';

export type { ContentCode };

/** Refuses an author's content. */
export function refuseContent(code: ContentCode, params: RefusalParams = {}): never {
  throw new RefusalError(code, params, () => englishModule.module?.inEnglish({ code, params }));
}

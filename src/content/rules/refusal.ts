import { RefusalError, wordRefusal, type RefusalParams } from '../../engine/options.js';
import { texts } from '../../locales/en/shared.refusals.js';

/** To add a code, give it a sentence in `locales/en/shared.refusals.ts`. */
export type ContentCode = Exclude<keyof typeof texts, 'refusedHint' | 'atEntry' | 'atRow'>;

/** Refuses an author's content. The error's message is in English, for the console. */
export function refuseContent(code: ContentCode, params: RefusalParams = {}): never {
  const message = wordRefusal({ code, params }, (key, values) =>
    texts[key as ContentCode].replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`),
  );
  throw new RefusalError(message, code, params);
}

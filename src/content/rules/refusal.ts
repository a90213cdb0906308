import { RefusalError, type Refusal, type RefusalParams } from '../../engine/options.js';
import { texts } from '../../locales/en/shared.refusals.js';

/** To add a code, give it a sentence in `locales/en/shared.refusals.ts`. */
export type ContentCode = Exclude<keyof typeof texts, 'atEntry' | 'atRow'>;

/** Words a refusal, with its place, through the texts of one language. */
export function wordRefusal(
  { code, params }: Refusal,
  text: (key: keyof typeof texts, params: RefusalParams) => string,
): string {
  const { index, row, name = '' } = params;
  const reason = text(code as ContentCode, params);
  if (row !== undefined) return text('atRow', { place: row, name, reason });
  return index === undefined ? reason : text('atEntry', { place: index + 1, name, reason });
}

/** Refuses an author's content. The error's message is in English, for the console. */
export function refuseContent(code: ContentCode, params: RefusalParams = {}): never {
  const message = wordRefusal({ code, params }, (key, values) =>
    texts[key].replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`),
  );
  throw new RefusalError(message, code, params);
}

import { wordRefusal, type CodedRefusal } from '../../engine/refusal-error.js';
import { texts } from '../../locales/en/shared.refusals.js';

/** To add a code, give it a sentence in `locales/en/shared.refusals.ts`. */
export type ContentCode = Exclude<keyof typeof texts, 'refusedHint' | 'atEntry' | 'atRow'>;

/** A refusal as the console and `game-error` have it. */
export const inEnglish = (refusal: CodedRefusal): string =>
  wordRefusal(refusal, (key, values) =>
    texts[key as ContentCode].replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`),
  );

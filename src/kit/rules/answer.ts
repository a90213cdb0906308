import { copyJson, isObject, type Json } from '../../engine/json.js';

/** What a server may add to its decision. */
export interface AnswerExtras {
  /** Shown in place of the usual text. */
  readonly message?: string;
  readonly data?: Json;
}

/** A server's answers are recorded, so a game finishes before they make its record too long. */
export const MAX_ANSWERS_LENGTH = 1_000_000;
const MAX_MESSAGE_LENGTH = 500;
const MAX_DATA_LENGTH = 4_000;

/** A face's id as the faces have it: a number that a server writes stands for its digits. */
export const asId = (id: unknown): unknown => (typeof id === 'number' ? `${id}` : id);

/** A reply's extras and a game's own fields, as JSON. Servers often write `null` for none. */
export function tidyAnswer(
  reply: unknown,
  ownFields: (reply: Readonly<Record<string, unknown>>) => object,
): unknown {
  if (!isObject(reply)) return null;
  const fields = { ...ownFields(reply), message: reply.message, data: reply.data };
  return copyJson(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
}

/** Says what is wrong with the extras of an answer that is already JSON, if anything is. */
export function faultInExtras({
  message = '',
  data = null,
}: Readonly<Record<string, unknown>>): string | undefined {
  if (typeof message !== 'string' || message.length > MAX_MESSAGE_LENGTH) {
    return `message must be text of at most ${MAX_MESSAGE_LENGTH} characters`;
  }
  if (JSON.stringify(data).length > MAX_DATA_LENGTH) {
    return `data must be at most ${MAX_DATA_LENGTH} characters of JSON`;
  }
  return undefined;
}

export const extrasOf = ({ message, data }: AnswerExtras): AnswerExtras => ({
  ...(message && { message }),
  ...(data !== undefined && { data }),
});

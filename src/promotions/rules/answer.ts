import { copyJson, isObject, type Json } from '../../engine/json.js';
import { refuse, toggle, type Option } from '../../engine/options.js';

/** What a server may add to its decision. */
export interface AnswerExtras {
  /** Shown in place of the usual text. */
  readonly message?: string;
  /** A coupon, shown large and with a button that copies it. */
  readonly code?: string;
  readonly data?: Json;
}

/** A server's word that there is no spin for this player, with the reason to show them. */
export interface Refusal {
  readonly refuse: string;
}

export const remoteOption: Option<boolean> = {
  ...toggle(false),
  help: 'Forbids local results, so that only `resolveSpin` can decide a spin.',
  // A script may set `resolveSpin` late, and a new game then would give the spins a second time.
  same: (_one, _other, values) => !!values?.rounds,
};

export const MAX_CODE_LENGTH = 100;
const MAX_MESSAGE_LENGTH = 500;
const MAX_DATA_LENGTH = 4_000;

/** In an id or a code, a number that a server writes stands for its digits. */
export const asId = (id: unknown): unknown => (typeof id === 'number' ? `${id}` : id);

/** The words of a reply that is a refusal. Calls `refuse` if it is a bad one. */
export function readRefusal(reply: unknown): string | undefined {
  if (!isObject(reply) || reply.refuse == null || reply.refuse === false) return undefined;
  const words = typeof reply.refuse === 'string' ? reply.refuse.trim() : '';
  return words && words.length <= MAX_MESSAGE_LENGTH
    ? words
    : refuse(`refuse must be text of 1 to ${MAX_MESSAGE_LENGTH} characters`);
}

/** A reply's extras and a game's own fields, as JSON. Servers often write `null` for none. */
export function tidyAnswer(
  reply: unknown,
  ownFields: (reply: Readonly<Record<string, unknown>>) => object,
): unknown {
  if (!isObject(reply)) return null;
  const { message, code, data } = reply;
  const fields = { ...ownFields(reply), message, code: asId(code), data };
  return copyJson(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
}

/** Says what is wrong with the extras of an answer that is already JSON, if anything is. */
export function faultInExtras({
  message = '',
  code = '',
  data = null,
}: Readonly<Record<string, unknown>>): string | undefined {
  if (typeof message !== 'string' || message.length > MAX_MESSAGE_LENGTH) {
    return `message must be text of at most ${MAX_MESSAGE_LENGTH} characters`;
  }
  if (typeof code !== 'string' || code.length > MAX_CODE_LENGTH) {
    return `code must be text of at most ${MAX_CODE_LENGTH} characters`;
  }
  if (JSON.stringify(data).length > MAX_DATA_LENGTH) {
    return `data must be at most ${MAX_DATA_LENGTH} characters of JSON`;
  }
  return undefined;
}

import { GAMES } from '../../entries/catalog/names.js';
import { isObject } from '../../engine/json.js';
import type { Draft } from './draft.js';

export const DRAFT_KEY = 'fliperama-builder';
const VERSION = 1;

export type StorageFault = 'storageFull' | 'storageBlocked' | 'storageUnreadable';

export interface Kept {
  readonly draft: Draft;
  /** The builder's own language and step. */
  readonly language: string;
  readonly step: string;
}

/** A browser that blocks storage throws as soon as `localStorage` is named. */
type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

export function loadDraft(open: OpenStorage): { kept?: Kept; fault?: StorageFault } {
  let stored: string | null;
  try {
    stored = open().getItem(DRAFT_KEY);
  } catch {
    return { fault: 'storageBlocked' };
  }
  if (stored === null) return {};
  const kept = parse(stored);
  return kept ? { kept } : { fault: 'storageUnreadable' };
}

export function saveDraft(open: OpenStorage, kept: Kept): StorageFault | undefined {
  try {
    open().setItem(DRAFT_KEY, JSON.stringify({ version: VERSION, ...kept }));
    return undefined;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'storageFull' : 'storageBlocked';
  }
}

function parse(stored: string): Kept | undefined {
  try {
    const { version, ...kept } = JSON.parse(stored) as Kept & { version: unknown };
    return version === VERSION && isDraft(kept.draft) ? kept : undefined;
  } catch {
    return undefined;
  }
}

const isDraft = ({
  game,
  lang,
  attributes,
  look,
  delivery,
  aside,
  settingsAside,
  rows,
  languages,
}: Draft): boolean =>
  GAMES.includes(game) &&
  typeof lang === 'string' &&
  [attributes, look, delivery, aside, settingsAside].every(isObject) &&
  Array.isArray(languages) &&
  rows.every((row) => row.every(isObject));

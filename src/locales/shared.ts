import type { texts as ending } from './en/shared.ending.js';
import type { texts as handIn } from './en/shared.hand-in.js';
import type { texts as refusals } from './en/shared.refusals.js';
import type { texts as sending } from './en/shared.sending.js';
import type { texts as sound } from './en/shared.sound.js';
import { texts as en } from './en/shared.js';
import { texts as ptBR } from './pt-BR/shared.js';

export type SharedKey = keyof typeof en;
/** The texts that come with a feature's own code. */
export type FeatureKey =
  | keyof typeof ending
  | keyof typeof handIn
  | keyof typeof refusals
  | keyof typeof sending
  | keyof typeof sound;

export const sharedDictionaries = { en, 'pt-BR': ptBR };

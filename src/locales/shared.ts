import { texts as en } from './en/shared.js';
import { texts as ptBR } from './pt-BR/shared.js';

export type SharedKey = keyof typeof en;

export const sharedDictionaries = { en, 'pt-BR': ptBR };

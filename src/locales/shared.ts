import { shared as en } from './en/shared.js';
import { shared as ptBR } from './pt-BR/shared.js';

export type SharedKey = keyof typeof en;

export const sharedDictionaries = { en, 'pt-BR': ptBR };

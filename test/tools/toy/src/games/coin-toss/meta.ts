import { svg } from 'lit';
import type { GameMeta } from '../meta.js';

export const meta: GameMeta = {
  exportName: 'Coin',
  order: 90,
  budget: 12_345,
  thumbnail: () => svg``,
  mainSettings: [],
  texts: { name: 'Coin', summary: 'Toss a coin.' },
};

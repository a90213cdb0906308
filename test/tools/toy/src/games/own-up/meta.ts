import { svg } from 'lit';
import type { Content, GameMeta, Thumbnail } from '../meta.js';

export const content: Content = { kind: 'pairs', min: 1 };

export const thumbnail: Thumbnail = () => svg``;

export const meta: GameMeta = {
  exportName: 'OwnUp',
  order: 91,
  budget: 45_000,
  content,
  thumbnail,
  mainSettings: ['direction'],
  texts: { name: 'Own up', summary: 'Say which words you know.' },
};

import type { FeatureHost } from '../feature.js';
import { GameHistory } from './game-history.js';

export const create = ({ options, store }: FeatureHost): GameHistory =>
  new GameHistory(store(), () => options().history);

import type { FeatureHost } from '../feature.js';
import { GameHistory } from './game-history.js';

export const create = ({ element, store }: FeatureHost): GameHistory =>
  new GameHistory(store(), () => element.history);

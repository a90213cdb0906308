export { CoinToss } from './element.js';

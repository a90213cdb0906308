export * from '../index.js';
export { replay } from '../rules.js';

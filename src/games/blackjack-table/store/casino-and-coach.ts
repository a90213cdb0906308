// What the store of a simple or classic table without the coach can do without.
export { casinoRules } from '../rules/casino.js';
export { countOf } from '../rules/count.js';
export { Coach } from './coach.js';
export { drillSteps } from './drill-steps.js';

// Checks the coach against the rules: node --import tsx scripts/bench/blackjack.js [rounds]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Match, matchOptions } from '../../src/engine/match.js';
import { readOptions } from '../../src/engine/options.js';
import { blackjackRules, houseEdge } from '../../src/games/blackjack-table/rules.js';
import { advise } from '../../src/games/blackjack-table/rules/coach.js';

const TABLES = {
  default: {},
  'surrender, hit soft 17': { surrenderRule: 'late', soft17: 'hit' },
};
const MAX_STANDARD_ERRORS = 3;
/** Few enough that a match stays under its limit of moves. */
const ROUNDS_PER_MATCH = 10_000;

/** Low cards on both sides leave the most draws to work through. */
const HARDEST_HANDS = {
  casino: { rules: 'casino', soft17: 'hit', surrenderRule: 'late', stack: '2S 2H 2D 2C' },
  classic: { rules: 'classic', stack: '2S 2H 2D 2C' },
};
const FIRST_USE_BUDGET_MS = 10;
const FIRST_USE_RUNS = 9;

function start(seed, table) {
  const { values, problems } = readOptions(matchOptions(blackjackRules), table);
  if (problems[0]) throw new Error(problems[0].message);
  return new Match(blackjackRules, seed, values);
}

/** The coach's move. It is asked once for each situation, which is all that its answer rests on. */
function makePlayer() {
  const known = new Map();
  return ({ state, options }) => {
    const { hands, active, dealer, actions } = state;
    const { total, soft } = hands[active];
    const splitting = actions.includes('split') ? `${active} of ${hands.length}` : '';
    const situation = `${total} ${soft} ${dealer.total} ${actions} ${splitting}`;
    if (!known.has(situation)) {
      const { best } = advise(state, options);
      const isInsurance = actions.includes('insure');
      known.set(
        situation,
        isInsurance ? { type: 'insure', yes: best === 'insure' } : { type: best },
      );
    }
    return known.get(situation);
  };
}

function simulate(name, table, rounds) {
  const options = { ...table, rules: 'casino', decks: 'infinite', minBet: 1, startChips: 1e6 };
  const nextMove = makePlayer();
  let match;
  const play = (move) => {
    if (!match.play(move)) throw new Error(`The rules refused ${move.type}.`);
  };
  let sum = 0;
  let squares = 0;
  const began = performance.now();
  for (let round = 0; round < rounds; round++) {
    if (round % ROUNDS_PER_MATCH === 0) match = start(`${name} ${round}`, options);
    play({ type: 'deal' });
    while (match.game.phase === 'playing') play(nextMove(match));
    sum += match.result.net;
    squares += match.result.net ** 2;
  }
  const seconds = (performance.now() - began) / 1000;
  const mean = sum / rounds;
  const standardError = Math.sqrt((squares / rounds - mean ** 2) / (rounds - 1));
  return { edge: -mean, standardError, perSecond: Math.round(rounds / seconds) };
}

function timeAdvice(rules) {
  const { state, options } = start('first use', { ...HARDEST_HANDS[rules], autoDeal: true });
  const began = performance.now();
  advise(state, options);
  return performance.now() - began;
}

function report(passes, line) {
  console.log(`${passes ? 'ok  ' : 'FAIL'} ${line}`);
  if (!passes) process.exitCode = 1;
}

/** Each run has a process of its own, so that no code is warm. */
function checkFirstUse(rules) {
  const command = [...process.execArgv, fileURLToPath(import.meta.url), '--first-use', rules];
  const run = () => Number(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  const times = Array.from({ length: FIRST_USE_RUNS }, run).sort((a, b) => a - b);
  const median = times[(FIRST_USE_RUNS - 1) / 2];
  report(
    median < FIRST_USE_BUDGET_MS,
    `first advice, ${rules}: median ${median.toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms`,
  );
}

function checkEdge(name, table, rounds) {
  const percent = (fraction) => `${(100 * fraction).toFixed(4)}%`;
  const computed = houseEdge(table);
  const { edge, standardError, perSecond } = simulate(name, table, rounds);
  const distance = Math.abs(edge - computed) / standardError;
  report(
    distance <= MAX_STANDARD_ERRORS,
    `${name}: computed ${percent(computed)}, played ${percent(edge)} ± ${percent(standardError)}, ` +
      `${distance.toFixed(2)} standard errors apart (${rounds} rounds, ${perSecond} a second)`,
  );
}

const [argument = '10000000', rules] = process.argv.slice(2);
if (argument === '--first-use') {
  process.stdout.write(`${timeAdvice(rules)}`);
} else {
  const rounds = Number(argument);
  if (!Number.isInteger(rounds) || rounds < 2) {
    throw new RangeError(`"${argument}" is no number of rounds: use a whole number from 2.`);
  }
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  Object.keys(HARDEST_HANDS).forEach(checkFirstUse);
  for (const [name, table] of Object.entries(TABLES)) checkEdge(name, table, rounds);
}

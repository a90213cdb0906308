// Checks the coach against the rules: node --import tsx scripts/bench/blackjack.js [rounds]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Match, matchOptions } from '../../src/engine/match.js';
import { readOptions } from '../../src/engine/options.js';
import { blackjackRules, houseEdge } from '../../src/games/blackjack-table/rules.js';
import { valueOf } from '../../src/games/blackjack-table/rules/cards.js';
import { advise } from '../../src/games/blackjack-table/rules/coach/advice.js';

/** A table's name is part of its seeds. */
const TABLES = {
  default: { decks: 'infinite' },
  'surrender, hit soft 17': { decks: 'infinite', surrenderRule: 'late', soft17: 'hit' },
  'one deck': { decks: 1, soft17: 'hit', doubleAfterSplit: false },
};
const MAX_STANDARD_ERRORS = 3;
/** Few enough that a match stays under its limit of moves. */
const ROUNDS_PER_MATCH = 10_000;

const adviceOn = (stack, table) => () => {
  const match = start('first use', { rules: 'casino', ...table, stack, autoDeal: true });
  match.play({ type: 'insure', yes: false });
  return () => advise(match.state, match.options);
};

/** Each prepares the work to be timed. Low cards on both sides leave the most draws to work through. */
const FIRST_USES = {
  'first advice, classic': { budget: 10, prepare: adviceOn('2S 2H 2D 2C', { rules: 'classic' }) },
  'first advice, infinite deck': {
    budget: 10,
    prepare: adviceOn('2S 2H 2D 2C', { decks: 'infinite', soft17: 'hit' }),
  },
  'first advice, 10 6 against 10': { budget: 50, prepare: adviceOn('KS QH 6D 2C') },
  'first advice, A 2 against 2': {
    budget: 50,
    prepare: adviceOn('AS 2H 2D 2C', { soft17: 'hit' }),
  },
  'worst pair, 2 2 against A': {
    budget: 200,
    prepare: adviceOn('2S AH 2D 2C', { decks: 8, soft17: 'hit' }),
  },
  'houseEdge, six decks': { budget: 1000, prepare: () => () => houseEdge({ decks: 6 }) },
};
const FIRST_USE_RUNS = 9;

function start(seed, table) {
  const { values, problems } = readOptions(matchOptions(blackjackRules), table);
  if (problems[0]) throw new Error(problems[0].message);
  return new Match(blackjackRules, seed, values);
}

/** The coach's move. It is asked once for each situation, and the answer is reused. */
function makePlayer() {
  const known = new Map();
  return ({ state, options }) => {
    const { hands, active, dealer, actions } = state;
    const { total, soft, cards } = hands[active];
    const hand = options.decks === 'infinite' ? `${total} ${soft}` : cards.map(valueOf).sort();
    const splitting = actions.includes('split') ? `${active} of ${hands.length}` : '';
    const split = hands.length > 1 && options.decks !== 'infinite' ? valueOf(cards[0]) : '';
    const situation = `${hand} ${split} ${dealer.total} ${actions} ${splitting}`;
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
  const { options } = start(name, { ...table, rules: 'casino', minBet: 1, startChips: 1e6 });
  // The house edge is that of a full shoe, so each round gets a new one.
  const roundsPerMatch = table.decks === 'infinite' ? ROUNDS_PER_MATCH : 1;
  const nextMove = makePlayer();
  let match;
  const play = (move) => {
    if (!match.play(move)) throw new Error(`The rules refused ${move.type}.`);
  };
  let sum = 0;
  let squares = 0;
  const began = performance.now();
  for (let round = 0; round < rounds; round++) {
    if (round % roundsPerMatch === 0)
      match = new Match(blackjackRules, `${name} ${round}`, options);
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

function timeFirstUse(name) {
  const work = FIRST_USES[name].prepare();
  const began = performance.now();
  work();
  return performance.now() - began;
}

function report(passes, line) {
  console.log(`${passes ? 'ok  ' : 'FAIL'} ${line}`);
  if (!passes) process.exitCode = 1;
}

/** Each run has a process of its own, so that no code is warm. */
function checkFirstUse(name) {
  const command = [...process.execArgv, fileURLToPath(import.meta.url), '--first-use', name];
  const run = () => Number(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  const times = Array.from({ length: FIRST_USE_RUNS }, run).sort((a, b) => a - b);
  const median = times[(FIRST_USE_RUNS - 1) / 2];
  report(
    median < FIRST_USES[name].budget,
    `${name}: median ${median.toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms`,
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

const [argument = '10000000', firstUse] = process.argv.slice(2);
if (argument === '--first-use') {
  process.stdout.write(`${timeFirstUse(firstUse)}`);
} else {
  const rounds = Number(argument);
  if (!Number.isInteger(rounds) || rounds < 20) {
    throw new RangeError(`"${argument}" is no number of rounds: use a whole number from 20.`);
  }
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  Object.keys(FIRST_USES).forEach(checkFirstUse);
  for (const [name, table] of Object.entries(TABLES)) {
    // Shuffling a shoe for every round is slow.
    checkEdge(name, table, table.decks === 'infinite' ? rounds : Math.ceil(rounds / 10));
  }
}

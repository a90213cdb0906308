// How reading a pasted chat grows with its result codes, in Node.
import { OUTCOMES, writeResult } from '../../dist/engine/results/code.js';
import { readResults } from '../../dist/rules.js';
import { median, ms, printTable, times, verdict } from './figures.js';

const RUNS = 21;

function message(_, pupil) {
  const outcomes = Array.from({ length: 100 }, (_, item) => OUTCOMES[(item + pupil) % 4]);
  const result = { name: `Pupil ${pupil}`, game: 'quick-quiz', list: 1, play: pupil, outcomes };
  const code = writeResult({ ...result, date: Date.now(), seconds: 300, grade: 0.5 });
  return `[10:02] ${result.name}: here is mine\n> ${code.replace(/.{60}/g, '$&\n> ')}.`;
}

function timeToRead(chat) {
  const start = performance.now();
  readResults(chat);
  return performance.now() - start;
}

export function results() {
  const chats = [100, 1000].map((length) => Array.from({ length }, message).join('\n'));
  const runs = Array.from({ length: RUNS }, () => chats.map(timeToRead));
  const [few, many] = chats.map((_, index) => median(runs.map((run) => run[index])));
  printTable(`readResults on a chat of wrapped codes for 100 items, the median of ${RUNS} runs.`, [
    {
      '100 codes': ms(few),
      '1,000 codes': ms(many),
      Ratio: times(many / few),
      'At most 12×': verdict(many <= 12 * few),
    },
  ]);
}

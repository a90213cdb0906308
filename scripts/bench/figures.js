export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return median(values);
}

/**
 * Measures each case in turn, round after round, so that the machine's changes of pace touch all
 * alike. Gives a list of results for each case.
 */
export async function alternate(rounds, cases, measure) {
  const results = cases.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, each] of cases.entries()) results[index].push(await measure(each, round));
  }
  return results;
}

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
export const times = (value) => `${value.toFixed(2)}×`;

/** A time, and if another build's was measured, that and the ratio of the two. */
export const beside = ([present, other]) =>
  other ? `${ms(present)} / ${ms(other)} = ${times(present / other)}` : ms(present);

export const verdict = (met) => (met ? 'met' : 'missed');

/** Prints rows of like objects as a Markdown table. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(columns.map((column) => row[column] ?? '')));
  console.log(['', title, '', line(columns), line(columns.map(() => '---')), ...body].join('\n'));
}

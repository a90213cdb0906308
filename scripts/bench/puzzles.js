// Our crossword layout beside crossword-layout-generator's, and the word search's, in Node.
import peer from 'crossword-layout-generator';
import { Random, layOutCrossword, layOutWordSearch } from '../../dist/rules.js';
import { LISTS } from '../../test/support/word-lists.js';
import { alternate, median, ms, printTable } from './figures.js';

const SEEDS = 10;

const CROSSWORDS = {
  Fliperama: (words, seed) => layOutCrossword(words, { seed }),
  /** It has no seed, so the order of its words varies. */
  'crossword-layout-generator'(words, seed) {
    const answers = Random.fromSeed(`${seed}`)
      .shuffle(words)
      .map((word) => ({ answer: word.toLowerCase() }));
    const { table, result } = peer.generateLayout(answers);
    return {
      cells: table.map((row) => row.map((cell) => (cell === '-' ? null : cell))),
      placed: result
        .filter(({ orientation }) => orientation !== 'none')
        .map(({ answer }) => ({ word: answer })),
    };
  },
};

/** In CPU time, which a busy machine changes little, and without the peer's logging. */
function timed(work) {
  const { log } = console;
  console.log = () => {};
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  console.log = log;
  return { ...result, time: (user + system) / 1000 };
}

function measure({ cells, placed, time }) {
  const letters = cells.flat().filter(Boolean).length;
  const crossings = placed.reduce((sum, { word }) => sum + word.length, 0) - letters;
  const fill = letters / cells.flat().length;
  return { placed: placed.length, fill, crossings: (2 * crossings) / placed.length, time };
}

export async function puzzles() {
  const rows = [];
  for (const [list, words] of Object.entries(LISTS)) {
    const runs = await alternate(SEEDS, Object.values(CROSSWORDS), (layOut, seed) =>
      measure(timed(() => layOut(words, seed))),
    );
    const [searches] = await alternate(
      SEEDS,
      [words],
      (_, seed) => timed(() => layOutWordSearch(words, { seed })).time,
    );
    Object.keys(CROSSWORDS).forEach((name, index) => {
      const all = (figure) => runs[index].map((run) => run[figure]);
      rows.push({
        List: `${list}, ${words.length}`,
        Layout: name,
        'Fewest placed': Math.min(...all('placed')),
        Fill: median(all('fill')).toFixed(2),
        'Crossings a word': median(all('crossings')).toFixed(2),
        Time: ms(median(all('time'))),
        'Word search': index === 0 ? ms(median(searches)) : '',
      });
    });
  }
  printTable(`Crossword layouts: medians of ${SEEDS} seeds, in CPU time.`, rows);
}

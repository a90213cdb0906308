// The suites, each as jobs that can run beside any other. CONTRIBUTING.md says what they cover.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { GAMES } from '../lib/catalog.js';

/** Only there so that a hang becomes a failure. Node 20 applies it to a whole file. */
const TIMEOUT_MS = 30 * 60_000;
const COVER_RULES = 'c8 --include=src --reporter=text --reporter=html --reports-dir=coverage/rules';
/** A job that needs the focus has a display to itself. */
const ON_A_DISPLAY = `xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24'`;

const NAMES_EVERY_GAME = /\b(GAMES|GAMES_TO_TEST|TAGS|DELAYING_TAGS|PLAYERS|DOWNLOADS)\b/;
const mentions = (file, pattern) => pattern.test(readFileSync(file, 'utf8'));

/** The largest file comes first, as the likeliest to take long. */
const testFiles = (...folders) =>
  folders
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.test.js'))
    .sort((one, other) => statSync(other).size - statSync(one).size);

/** A game's share is the files named after it, and its own tests in the files about every game. */
function shareOf(files, game) {
  if (!game) return { whole: files, some: [] };
  const whole = files.filter((file) => basename(file).startsWith(game));
  const some = files.filter((file) => !whole.includes(file) && mentions(file, NAMES_EVERY_GAME));
  return { whole, some };
}

function nodeJob(name, files, { watch, only, prefix = '' }) {
  const flags = [
    `--import tsx --test --test-timeout=${TIMEOUT_MS}`,
    watch ? '--watch --test-reporter=dot' : '--test-reporter=./scripts/lib/node-reporter.js',
    only ? `--test-name-pattern=${only}` : '',
  ];
  return { name, files, command: `${prefix} node ${flags.join(' ')}`, mayBeEmpty: Boolean(only) };
}

/** Each job starts a browser, so the games are dealt into no more hands than the cores can use. */
function handsOfGames() {
  const length = Math.min(GAMES.length, Math.ceil(availableParallelism() / 2));
  return Array.from({ length }, (_, hand) => GAMES.filter((_, index) => index % length === hand));
}

/** A job for each file, or for each hand of games where a file goes through `GAMES_TO_TEST`. */
function nodeJobs(folders, { game, prefix }) {
  const { whole, some } = shareOf(testFiles(...folders), game);
  return [...whole, ...some].flatMap((file) =>
    mentions(file, /\bGAMES_TO_TEST\b/)
      ? (game ? [[game]] : handsOfGames()).map((tags, index, { length }) => ({
          ...nodeJob(length > 1 ? `${file} (${index + 1} of ${length})` : file, [file], { prefix }),
          env: { GAME: tags.join() },
        }))
      : nodeJob(file, [file], { prefix, only: some.includes(file) && game }),
  );
}

function rulesJobs({ game, watch, coverage }) {
  const folders = readdirSync('test')
    .filter((name) => name === 'rules' || !(name in SUITES))
    .map((name) => `test/${name}`);
  if (!watch && !coverage) return nodeJobs(folders, { game });
  return [nodeJob('rules', testFiles(...folders), { watch, prefix: coverage ? COVER_RULES : '' })];
}

/** These put each game through the same code of the base element, whatever the game looks like. */
const isAboutTheBase = (file) =>
  /shared.(api|controller|form|host|language|monkey|saving|translator)\.test/.test(file);

function elementJobs({ game, watch, coverage }) {
  const files = testFiles('test/elements');
  if (watch || coverage) {
    const flags = `${watch ? '--watch' : ''} ${coverage ? '--coverage' : ''}`;
    return [{ name: 'elements', files, command: `web-test-runner ${flags}` }];
  }
  const engines = (process.env.ENGINES ?? 'chromium').split(',');
  const { whole, some } = shareOf(files, game);
  return engines.flatMap((engine) => {
    const parts = game
      ? { own: [whole], shared: [some, { GAME: game }] }
      : {
          own: [files.filter((file) => !isAboutTheBase(file))],
          shared: [files.filter(isAboutTheBase)],
        };
    return Object.entries(parts)
      .filter(([, [part]]) => part.length > 0)
      .map(([kind, [part, env]]) => ({
        name: `test/elements (${kind}, ${engine})`,
        files: part,
        command: `${engine === 'webkit' ? ON_A_DISPLAY : ''} web-test-runner`,
        env: { ENGINES: engine, CI: 'true', ...env },
      }));
  });
}

/** Each passes or fails as one test. */
const checkJobs = () =>
  ['lint', 'typecheck', 'format:check'].map((name) => ({
    name,
    command: `npm run --silent ${name}`,
    isOneTest: true,
  }));

const inFolder = (folder, prefix) => (options) => nodeJobs([folder], { ...options, prefix });

/**
 * Those with the longest jobs come first, so that a run ends on short ones and no core waits.
 * A suite that `isTimed` has real keys and pauses, and gets the processor before the others do.
 */
export const SUITES = {
  release: { jobs: inFolder('test/release'), needs: ['chrome', 'build'] },
  'screen-reader': {
    jobs: inFolder('test/screen-reader', `${ON_A_DISPLAY} dbus-run-session --`),
    needs: ['chrome', 'build'],
    isTimed: true,
  },
  wordpress: { jobs: inFolder('test/wordpress'), needs: ['chrome', 'build'] },
  tools: { jobs: inFolder('test/tools'), needs: ['chrome'] },
  elements: { jobs: elementJobs, needs: ['chrome'], isTimed: true },
  sweeps: { jobs: inFolder('test/sweeps'), needs: ['chrome', 'build'] },
  checks: { jobs: checkJobs, needs: [] },
  'old-browsers': { jobs: inFolder('test/old-browsers'), needs: ['chrome', 'build'] },
  pictures: { jobs: inFolder('test/pictures'), needs: ['chrome', 'build'] },
  pages: { jobs: inFolder('test/pages'), needs: ['chrome', 'build'] },
  rules: { jobs: rulesJobs, needs: [] },
};

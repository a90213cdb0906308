// Runs the Orca screen reader, and gives what it says. It needs an X display and a session bus.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const BUS_LAUNCHER = '/usr/libexec/at-spi-bus-launcher';
const SPEECH = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+|\{|\[|None|$)/gm;
const PATIENCE_MS = 30_000;
const POLL_MS = 50;

export async function startOrca() {
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-orca-'));
  const log = join(folder, 'log');
  writeFileSync(log, '');
  copyFileSync(
    new URL('orca-customizations.py', import.meta.url),
    join(folder, 'orca-customizations.py'),
  );

  const env = { ...process.env, ORCA_LOG: log, LANGUAGE: 'en', GSETTINGS_BACKEND: 'memory' };
  const programs = [];
  const start = (program, ...args) => {
    programs.push(spawn(program, args, { env, stdio: 'ignore' }));
    return once(programs.at(-1), 'spawn');
  };

  let taken = 0;
  const unread = () =>
    [...readFileSync(log, 'utf8').matchAll(SPEECH)].slice(taken).map(([, words]) => words.trim());

  const orca = {
    /** Waits until `isAll` accepts what has been said, and gives every utterance since the last call. */
    async hear(isAll = () => true, awaited = 'anything') {
      const deadline = Date.now() + PATIENCE_MS;
      while (!isAll(unread().join(' '))) {
        if (Date.now() > deadline) {
          throw new Error(`Orca never said "${awaited}". It said: ${JSON.stringify(unread())}`);
        }
        await sleep(POLL_MS);
      }
      const utterances = unread();
      taken += utterances.length;
      return utterances.filter(Boolean);
    },

    stop() {
      for (const program of programs) program.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    await start('openbox');
    await start(BUS_LAUNCHER, '--launch-immediately', '--a11y=1', '--screen-reader=1');
    await start('orca', `--debug-file=${join(folder, 'start')}`, '-u', folder);
    await orca.hear((said) => said.includes('Screen reader on'));
  } catch (error) {
    orca.stop();
    throw error;
  }
  return orca;
}

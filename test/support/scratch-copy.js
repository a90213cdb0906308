import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after } from 'node:test';

const NOT_COPIED = [
  '.git',
  'node_modules',
  'dist',
  'site',
  'storybook-static',
  'coverage',
  'test-results',
];
/** Another suite may be writing these. */
const STORIES = join('stories', 'generated');

/** A copy of the project that a test may change, removed when its file ends. */
export function useScratchCopy() {
  const root = mkdtempSync(join(tmpdir(), 'fliperama-copy-'));
  for (const name of readdirSync('.').filter((each) => !NOT_COPIED.includes(each))) {
    cpSync(name, join(root, name), { recursive: true, filter: (path) => path !== STORIES });
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  after(() => rmSync(root, { recursive: true }));

  const copy = {
    root,
    read: (file) => readFileSync(join(root, file), 'utf8'),
    write(file, text) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    },
    edit: (file, from, to) => copy.write(file, copy.read(file).replace(from, to)),
    /** Gives the exit status, and all that the command printed. */
    run(command) {
      const { status, stdout, stderr } = spawnSync(command, {
        cwd: root,
        shell: true,
        encoding: 'utf8',
      });
      return { status, output: stdout + stderr };
    },
  };
  return copy;
}

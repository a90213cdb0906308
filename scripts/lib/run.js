import { spawnSync } from 'node:child_process';
import { delimiter, resolve } from 'node:path';

/** Runs a command, with the project's own tools on the PATH, and returns whether it succeeded. */
export function run(command, env = {}) {
  const PATH = resolve('node_modules/.bin') + delimiter + process.env.PATH;
  const options = { shell: true, stdio: 'inherit', env: { ...process.env, PATH, ...env } };
  return spawnSync(command, options).status === 0;
}

export function runOrExit(command, env) {
  if (!run(command, env)) process.exit(1);
}

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, resolve } from 'node:path';

function withOwnTools(env) {
  const PATH = resolve('node_modules/.bin') + delimiter + process.env.PATH;
  return { shell: true, env: { ...process.env, PATH, ...env } };
}

/** Runs a command, with the project's own tools on the PATH, and returns whether it succeeded. */
export function run(command, env) {
  return spawnSync(command, { ...withOwnTools(env), stdio: 'inherit' }).status === 0;
}

/** The same without waiting. */
export async function runInBackground(command) {
  const [status] = await once(spawn(command, { ...withOwnTools(), stdio: 'inherit' }), 'exit');
  return status === 0;
}

/** Likewise, but what it prints goes to the file `log`. */
export async function runQuietly(command, { env, log, isUrgent }) {
  const nice = isUrgent || process.platform === 'win32' ? '' : 'nice -n 5';
  const child = spawn(`${nice} ${command} > "${log}" 2>&1`, {
    ...withOwnTools(env),
    stdio: 'ignore',
  });
  const [status] = await once(child, 'exit');
  return status === 0;
}

export function runOrExit(command, env) {
  if (!run(command, env)) process.exit(1);
}

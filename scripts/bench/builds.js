// The two builds that the benchmarks set side by side.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const RELEASE_COMMIT = '64e5596';

export const PRESENT = { path: '/cdn/', folder: 'dist/cdn' };
export const RELEASE = { path: '/release/', folder: `node_modules/.cache/cdn-${RELEASE_COMMIT}` };

export const hasGame = ({ folder }, tag) => existsSync(`${folder}/${tag}.js`);

/** The built file that the autoloader fetches for a page with this game alone. */
export const gameScript = (tag, build = PRESENT) => `${build.path}${tag}.js`;

/** Builds the first release from Git, once. It uses the present packages, so both have one Lit. */
export function buildRelease() {
  if (existsSync(RELEASE.folder)) return;
  console.log(`Building the release, ${RELEASE_COMMIT}.`);
  const source = mkdtempSync(join(tmpdir(), 'fliperama-release-'));
  try {
    execSync(`git archive --output "${join(source, 'source.tar')}" ${RELEASE_COMMIT}`);
    execSync('tar -xf source.tar', { cwd: source });
    symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
    execSync('npm run build:cdn', { cwd: source });
    cpSync(join(source, 'dist/cdn'), RELEASE.folder, { recursive: true });
  } finally {
    rmSync(source, { recursive: true });
  }
}

// The builds that are measured: this one, and perhaps another checkout's, as `--beside ../release`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { beside: { type: 'string' } },
  allowPositionals: true,
});

/** The command's other words, which name benchmarks and games. */
export const words = positionals;

/** Each build's folder, and the path at which it is served. */
export const PRESENT = { folder: 'dist/cdn', path: '/cdn/' };
export const BUILDS = values.beside
  ? [PRESENT, { folder: join(values.beside, 'dist/cdn'), path: '/beside/' }]
  : [PRESENT];

const holds = ({ folder }, name) => existsSync(join(folder, `${name}.js`));

const unbuilt = BUILDS.find((build) => !holds(build, 'autoload'));
if (unbuilt) throw new Error(`${unbuilt.folder} holds no build. Run "npm run build" there.`);

/** The builds that have this game, this one first. */
export const buildsWith = (tag) => BUILDS.filter((build) => holds(build, tag));

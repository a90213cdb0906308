import { rmSync } from 'node:fs';
import { runOrExit } from './lib/run.js';

rmSync('dist', { recursive: true, force: true });
runOrExit('tsc --project tsconfig.build.json');
runOrExit('rollup --config --silent');

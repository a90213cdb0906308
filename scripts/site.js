// Builds site/ from dist/: the home page, the builder, the zips, the examples, the manual and Storybook.
import { rmSync } from 'node:fs';
import { runOrExit } from './lib/run.js';
import { writeSite } from './lib/site.js';

const FOLDER = 'site';

rmSync(FOLDER, { recursive: true, force: true });
runOrExit(`npm run --silent build:storybook -- --output-dir ${FOLDER}/storybook`);
writeSite(FOLDER, { hasStorybook: true });
console.log(`The site is in ${FOLDER}/. Any static host can serve it, from any path.`);

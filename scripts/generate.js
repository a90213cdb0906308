// Writes the files that follow from the games' folders. With `--check`, fails if any is stale instead.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { generatedFiles, MARK } from './lib/generated-files.js';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r', '') : '');

const style = await resolveConfig('package.json');
const wanted = generatedFiles();
const stale = new Map();
for (const [filepath, code] of wanted) {
  const text = await format(code, { ...style, filepath });
  if (text !== read(filepath)) stale.set(filepath, text);
}
const leftOver = readdirSync('src', { recursive: true })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.ts') && !wanted.has(path) && read(path).startsWith(MARK));

if (process.argv.includes('--check')) {
  for (const path of [...stale.keys(), ...leftOver]) {
    console.error(`${path} is stale. Run "npm run generate".`);
    process.exitCode = 1;
  }
} else {
  for (const [path, text] of stale) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const path of leftOver) rmSync(path);
}

import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

/** Adds one minified style sheet to the output, made of these files in this order. */
export function joinedStyles(fileName, paths) {
  return {
    name: 'joined-styles',
    generateBundle() {
      const joined = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
      const { code } = transformSync(joined, { loader: 'css', minify: true });
      this.emitFile({ type: 'asset', fileName, source: code });
    },
  };
}

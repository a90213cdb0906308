import { readFileSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'esbuild';

/** Strips types. `tsc` checks them, and builds the npm entries. */
export function typescript() {
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  return {
    name: 'typescript',
    async transform(code, sourcefile) {
      if (!sourcefile.endsWith('.ts')) return null;
      return transform(code, {
        loader: 'ts',
        target: 'es2022',
        sourcemap: true,
        sourcefile,
        tsconfigRaw,
      });
    },
  };
}

export function minifyTemplates() {
  return minifyLiterals({
    include: ['src/**'],
    failOnError: true,
    // Without the closing slash, sibling SVG shapes would become nested.
    options: { minifyOptions: { keepClosingSlash: true } },
  });
}

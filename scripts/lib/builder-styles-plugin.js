import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { THEMES } from './catalog.js';

/** In the order that they apply. */
const PARTS =
  'base controls fields layout preview choose import table take-away library results'.split(' ');

const read = (path) => readFileSync(path, 'utf8');

/** A theme's swatch shows its light colours, also in a browser that has no `light-dark()`. */
const swatchOf = (theme) =>
  read(`src/design/themes/${theme}.css`).replace(/light-dark\((#\w+),[^)]+\)/g, '$1');

/** Adds the builder's one style sheet to the output. */
export function builderStyles(fileName) {
  return {
    name: 'builder-styles',
    generateBundle() {
      const parts = PARTS.map((name) => read(`src/builder/styles/${name}.css`));
      const joined = [...parts, ...THEMES.map(swatchOf)].join('\n');
      const { code } = transformSync(joined, { loader: 'css', minify: true });
      this.emitFile({ type: 'asset', fileName, source: code });
    },
  };
}

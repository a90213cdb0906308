import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minifyTemplates, typescript } from './scripts/lib/rollup-plugins.js';

const plugins = [typescript(), minifyTemplates(), nodeResolve({ extensions: ['.ts', '.js'] })];
const minify = terser({ ecma: 2022, compress: { passes: 2 }, format: { comments: false } });

export default [
  {
    input: 'src/cdn/fliperama.ts',
    output: { file: 'dist/cdn/fliperama.js', format: 'iife', name: 'Fliperama', sourcemap: true },
    plugins: [...plugins, minify],
  },
];

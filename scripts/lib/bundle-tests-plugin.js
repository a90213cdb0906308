import { build } from 'esbuild';

/**
 * Serves each element test as one script with the source that it imports. A browser takes longer
 * to load hundreds of modules than to run most files' tests.
 */
export const bundleTests = (maps = new Map()) => ({
  name: 'bundle-tests',
  async serve({ path }) {
    if (maps.has(path)) return maps.get(path);
    if (!path.endsWith('.test.js')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      outfile: `.${path}.bundle`,
      inject: ['test/support/chosen-games.js'],
      write: false,
      bundle: true,
      packages: 'external',
      format: 'esm',
      target: 'es2022',
      sourcemap: 'linked',
      // package.json lists the side effects of `dist` alone.
      ignoreAnnotations: true,
    });
    const [map, script] = outputFiles;
    maps.set(`${path}.bundle.map`, { body: map.text, type: 'json' });
    return script.text;
  },
});

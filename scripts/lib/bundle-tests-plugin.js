import { build } from 'esbuild';

/**
 * Serves each element test as one script with the source that it imports. A browser takes longer
 * to load hundreds of modules than to run most files' tests.
 */
export const bundleTests = () => ({
  name: 'bundle-tests',
  async serve({ path }) {
    if (!path.endsWith('.test.js')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      outfile: `.${path}.bundle`,
      write: false,
      bundle: true,
      packages: 'external',
      format: 'esm',
      target: 'es2022',
      sourcemap: 'inline',
      // package.json lists the side effects of `dist` alone.
      ignoreAnnotations: true,
    });
    return outputFiles[0].text;
  },
});

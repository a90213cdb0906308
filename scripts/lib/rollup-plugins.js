import { cpSync, existsSync, readFileSync } from 'node:fs';
import { basename, dirname, parse, resolve } from 'node:path';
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

/** Escapes what isn't ASCII, in tagged templates too, which minifiers leave as they are. */
export function asciiOnly() {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'ascii-only',
    transform: (code) => ({ code: code.replace(/[\x80-\uffff]/g, escape), map: null }),
  };
}

/** Remembers a plugin's transforms, as most modules go into several bundles. */
export function remembered(plugin) {
  const results = new Map();
  return {
    name: plugin.name,
    transform(code, id) {
      const key = id + code;
      if (!results.has(key)) results.set(key, plugin.transform.call(this, code, id));
      return results.get(key);
    },
  };
}

/** Where `x.lazy.ts` stands beside `x.ts`, builds it instead. */
export function lazyTwins() {
  return {
    name: 'lazy-twins',
    async resolveId(source, importer, options) {
      const resolved = await this.resolve(source, importer, options);
      const twin = resolved?.id.replace(/\.ts$/, '.lazy.ts');
      return twin?.endsWith('.lazy.ts') && existsSync(twin) ? twin : resolved;
    },
  };
}

/** Empties a built-in language's dictionaries, for a build that fetches it like any other. */
export function withoutLanguage(code) {
  return {
    name: 'without-language',
    load(id) {
      const { dir, name } = parse(id);
      return basename(dir) === code ? `export const ${name} = {};` : null;
    },
  };
}

/** Builds a module for what it does, without its exports. The input is `run:<path>`. */
export function runOnly() {
  const prefix = 'run:';
  return {
    name: 'run-only',
    resolveId: (source) => (source.startsWith(prefix) ? `\0${source}.js` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      return `import ${JSON.stringify(resolve(id.slice(prefix.length + 1, -'.js'.length)))};`;
    },
  };
}

/** Fills `files` with each entry's own file, followed by every file that it imports. */
export function listFiles(files) {
  return {
    name: 'list-files',
    generateBundle(_options, bundle) {
      const withImports = (file) => [file, ...bundle[file].imports.flatMap(withImports)];
      for (const { isEntry, name, fileName } of Object.values(bundle)) {
        if (isEntry) files[name] = [...new Set(withImports(fileName))];
      }
    },
  };
}

/** Copies folders into the output. `folders` maps each source to its place there. */
export function copyFolders(folders) {
  return {
    name: 'copy-folders',
    writeBundle({ file }) {
      for (const [from, to] of Object.entries(folders)) {
        cpSync(from, resolve(dirname(file), to), { recursive: true });
      }
    },
  };
}

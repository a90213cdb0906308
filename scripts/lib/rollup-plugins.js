import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, parse, resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'esbuild';
import MagicString from 'magic-string';
import { minifySync } from 'oxc-minify';

/**
 * Finds and reads each of our own modules once for all the bundles. Left to `nodeResolve`, that
 * would be a third of the build's time.
 */
export function ownModules() {
  const [paths, texts] = [new Map(), new Map()];
  return {
    name: 'own-modules',
    resolveId: {
      order: 'pre',
      handler(source, importer) {
        if (!importer?.endsWith('.ts') || !(source.startsWith('.') || isAbsolute(source)))
          return null;
        const path = resolve(importer, '..', source.replace(/\.js$/, '.ts'));
        if (!paths.has(path)) paths.set(path, existsSync(path) ? path : null);
        return paths.get(path);
      },
    },
    load(id) {
      if (paths.get(id) && !texts.has(id)) texts.set(id, readFileSync(id, 'utf8'));
      return texts.get(id);
    },
  };
}

/** Strips types. `tsc` checks them, and builds the npm entries. */
export function typescript() {
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  return {
    name: 'typescript',
    transform(code, sourcefile) {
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

const classMembersIn = (program) =>
  program.body
    .map((statement) => statement.declaration ?? statement)
    .filter(({ type }) => type === 'ClassDeclaration')
    .flatMap(({ body }) => body.body);

/**
 * Turns the static blocks that stand for static fields back into fields. Safari before 16.4 can't
 * parse a block, and so would never get to say that it is too old.
 */
export function withoutStaticBlocks() {
  return {
    name: 'without-static-blocks',
    transform(code) {
      if (!code.includes('static {')) return null;
      const edited = new MagicString(code);
      for (const { type, start, end, body } of classMembersIn(this.parse(code))) {
        const { left, right } =
          (type === 'StaticBlock' && body.length === 1 && body[0].expression) || {};
        if (left?.object?.type !== 'ThisExpression') continue;
        edited.overwrite(start, right.start, `static ${left.property.name} = `);
        edited.overwrite(right.end, end, ';');
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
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

/** Has Chromium compile a file whole as it downloads, and not piecemeal on the page's thread. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Oxc, whose output gzips smaller than Terser's. */
export function minify({ asciiOnly = false, compileEagerly = false } = {}) {
  return {
    name: 'minify',
    renderChunk(source, { fileName }, { format, sourcemap }) {
      const { code, map, errors } = minifySync(fileName, source, {
        module: format === 'es',
        sourcemap,
        compress: { target: 'es2022' },
        codegen: { asciiOnly, legalComments: 'none' },
      });
      if (errors.length) this.error(`${fileName}: ${errors[0].message}`);
      if (!compileEagerly) return { code, map };
      return {
        code: `${COMPILE_HINT}\n${code}`,
        map: map && { ...map, mappings: `;${map.mappings}` },
      };
    },
  };
}

/**
 * Puts the files of these folders of `src` that match each pattern side by side, at the start of the
 * bundle. Gzip looks back only 32 kB, so it would otherwise never see that two games' styles are alike.
 */
export function groupAlike(folders, patterns) {
  const files = folders
    .flatMap((folder) =>
      readdirSync(`src/${folder}`, { recursive: true }).map((file) => resolve('src', folder, file)),
    )
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts'))
    .sort((a, b) => basename(a).localeCompare(basename(b), 'en') || a.localeCompare(b, 'en'));
  const root = resolve('src').length;
  const imports = patterns
    .flatMap((pattern) => files.filter((file) => pattern.test(file.slice(root))))
    .map((file) => `import ${JSON.stringify(file)};`);
  return {
    name: 'group-alike',
    transform(code, id) {
      return this.getModuleInfo(id).isEntry ? { code: imports.join('') + code, map: null } : null;
    },
  };
}

/** Puts the styles that a tag's file holds side by side at its start, where they gzip 2% smaller. */
export function stylesFirst() {
  return {
    name: 'styles-first',
    async transform(code, id) {
      if (basename(dirname(id)) !== 'define') return null;
      const sources = this.parse(code).body.flatMap(({ source }) => source?.value ?? []);
      const ids = new Set();
      for (const source of sources) ids.add((await this.resolve(source, id)).id);
      for (const each of ids) {
        const { importedIds } = await this.load({ id: each, resolveDependencies: true });
        importedIds.forEach((imported) => ids.add(imported));
      }
      const styles = [...ids].filter((each) => each.endsWith('styles.ts'));
      const imports = styles.map((file) => `import ${JSON.stringify(file)};`);
      return { code: imports.join('') + code, map: null };
    },
  };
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
      if (!results.has(id)) results.set(id, new Map());
      const byCode = results.get(id);
      if (!byCode.has(code)) byCode.set(code, plugin.transform.call(this, code, id));
      return byCode.get(code);
    },
  };
}

/** Drops the options' lines of help, which only editors and forms read. */
export function withoutHelp() {
  return {
    name: 'without-help',
    transform(code, id) {
      if (!id.endsWith('.ts') || /[\\/]locales[\\/]/.test(id)) return null;
      const edited = new MagicString(code).replace(/\bhelp:\s*'(?:[^'\\]|\\.)*',?/g, '');
      return edited.hasChanged()
        ? { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) }
        : null;
    },
  };
}

/**
 * Leaves the games' classes only their tables of options, and so all that draws or plays them unused.
 * The builder asks no more of them: the game that it shows is in a frame, with a script of its own.
 */
export function onlyOptions() {
  return {
    name: 'only-options',
    transform(code, id) {
      if (!/[\\/]src[\\/](element|study|promotions|games)[\\/].*element\.ts$/.test(id)) return null;
      const edited = new MagicString(code);
      for (const { key, start, end } of classMembersIn(this.parse(code))) {
        if (key?.name !== 'options') edited.remove(start, end);
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}

/** Empties a built-in language's dictionaries, for a build that fetches it like any other. */
export function withoutLanguage(code) {
  return {
    name: 'without-language',
    load(id) {
      const { dir } = parse(id);
      return basename(dir) === code ? 'export const texts = {};' : null;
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

/** Fills `imports` with every file that each entry imports, however indirectly. */
export function listImports(imports) {
  return {
    name: 'list-imports',
    generateBundle(_options, bundle) {
      const importsOf = (file) =>
        bundle[file].imports.flatMap((each) => [each, ...importsOf(each)]);
      for (const { isEntry, name, fileName } of Object.values(bundle)) {
        if (isEntry) imports[name] = [...new Set(importsOf(fileName))];
      }
    },
  };
}

/** Copies files and folders into the output. `places` maps each to its place there. */
export function copy(places) {
  return {
    name: 'copy',
    writeBundle({ file }) {
      for (const [from, to] of Object.entries(places)) {
        cpSync(from, resolve(dirname(file), to), { recursive: true });
      }
    },
  };
}

/** Adds a stylesheet to the output, with its custom selectors spelt out. */
export function stylesheet(path, selectors) {
  return {
    name: 'stylesheet',
    generateBundle() {
      const source = readFileSync(path, 'utf8').replace(/:--[\w-]+/g, (name) => selectors[name]);
      this.emitFile({ type: 'asset', fileName: basename(path), source });
    },
  };
}

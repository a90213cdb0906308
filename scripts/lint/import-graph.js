import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** The source files that some code imports, types included, each with where it says so. */
export function importsOf(file, code) {
  return ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({
      target: posix.join(file, '..', fileName.replace(/\.js$/, '.ts')),
      position: pos,
    }));
}

/** An editor lints for hours in one process, so a file is read again once it has changed. */
const known = new Map();

/** Every import in `src`, as `[from, to]`. */
function readImportGraph() {
  return readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => {
      const file = `src/${name.replaceAll('\\', '/')}`;
      const { mtimeMs } = statSync(file);
      if (known.get(file)?.mtimeMs !== mtimeMs) {
        const imports = importsOf(file, readFileSync(file, 'utf8'));
        known.set(file, { mtimeMs, edges: imports.map(({ target }) => [file, target]) });
      }
      return known.get(file).edges;
    });
}

/** An import as seen from the nearest folder that holds both ends: from one entry to another. */
function betweenSiblings(from, to) {
  // Each folder of `entries` has its own place among the layers.
  const [one, other] = [from, to].map((path) => path.split(/(?<!^src\/entries)\//));
  const depth = one.findIndex((name, index) => name !== other[index]) + 1;
  return depth ? [one, other].map((path) => path.slice(0, depth).join('/')) : [from, to];
}

/**
 * Gives a function that finds the shortest circle through an import, as a list of files and
 * folders. A folder imports whatever any file in it does.
 */
function circleFinder(graph) {
  const next = new Map();
  for (const [from, to] of graph.map((edge) => betweenSiblings(...edge))) {
    next.set(from, (next.get(from) ?? new Set()).add(to));
  }
  return (file, target) => {
    const [start, first] = betweenSiblings(file, target);
    const ways = new Map([[first, [start, first]]]);
    for (const [end, way] of ways) {
      for (const each of next.get(end) ?? []) if (!ways.has(each)) ways.set(each, [...way, each]);
    }
    return ways.get(start);
  };
}

/** Looking at every file again for each that is linted would take most of a run's time. */
const FRESH_FOR_MS = 5000;
let latest;

export function findCircle(file, target) {
  if (!latest || Date.now() > latest.expiry) {
    latest = { find: circleFinder(readImportGraph()), expiry: Date.now() + FRESH_FOR_MS };
  }
  return latest.find(file, target);
}

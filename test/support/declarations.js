// Reads the built package's type declarations as its users' compiler does.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The declaration file of each entry, by the name that it is imported under. */
const paths = Object.fromEntries(
  Object.entries(exports)
    .filter(([, { types }]) => types)
    .map(([path, { types }]) => [`fliperama${path.slice(1)}`, [resolve(types)]]),
);

/** The errors in a file that imports the package. */
export function typeErrors(file) {
  const program = ts.createProgram([file], {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    paths,
    types: [],
    strict: true,
    noImplicitOverride: true,
    skipLibCheck: true,
    noEmit: true,
  });
  const host = ts.createCompilerHost({});
  return ts.getPreEmitDiagnostics(program).map((each) => ts.formatDiagnostic(each, host));
}

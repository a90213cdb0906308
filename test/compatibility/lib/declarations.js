// Reads a built package's type declarations as its users' compiler does.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LitElement } from 'lit';
import ts from 'typescript';

export const packageOf = (root) => JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The declaration file of each entry, by the name that it is imported under. */
function entriesOf(root) {
  return Object.entries(packageOf(root).exports)
    .filter(([, { types }]) => types)
    .map(([path, { types }]) => [`fliperama${path.slice(1)}`, resolve(root, types)]);
}

function compile(root, files) {
  const paths = Object.fromEntries(entriesOf(root).map(([name, file]) => [name, [file]]));
  return ts.createProgram(files, {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    paths,
    types: [],
    strict: true,
    noImplicitOverride: true,
    skipLibCheck: true,
    noEmit: true,
  });
}

/** The errors in a file that imports the package. */
export function typeErrors(root, file) {
  const host = ts.createCompilerHost({});
  return ts
    .getPreEmitDiagnostics(compile(root, [file]))
    .map((each) => ts.formatDiagnostic(each, host));
}

/** Lists of names: each entry's values and types, and each exported class's members. */
export function declaredNames(root) {
  const entries = entriesOf(root);
  const program = compile(
    root,
    entries.map(([, file]) => file),
  );
  const checker = program.getTypeChecker();
  const isOwn = ({ fileName }) => fileName.startsWith(resolve(root, 'dist'));
  const isPromised = (member) =>
    !member.name.startsWith('#') &&
    // An override of Lit's may go, as the member stays.
    !(member.name in LitElement || member.name in LitElement.prototype) &&
    !member.getJsDocTags().some(({ name }) => name === 'internal') &&
    member.declarations?.some(
      (each) =>
        isOwn(each.getSourceFile()) &&
        !(ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Private),
    );
  const isProtected = ({ declarations }) =>
    ts.getCombinedModifierFlags(declarations[0]) & ts.ModifierFlags.Protected;

  const lists = {};
  for (const [entry, file] of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    lists[`${entry} exports`] = [];
    lists[`${entry} values`] = [];
    for (const exported of checker.getExportsOfModule(module)) {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      lists[`${entry} exports`].push(exported.name);
      if (symbol.flags & ts.SymbolFlags.Value) lists[`${entry} values`].push(exported.name);
      if (!(symbol.flags & ts.SymbolFlags.Class)) continue;

      const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties().filter(isPromised);
      const statics = checker.getTypeOfSymbol(symbol).getProperties().filter(isPromised);
      const names = (some) => some.map(({ name }) => name);
      // A protected member may become public, but not the other way round.
      lists[`${exported.name} members`] = names(members);
      lists[`${exported.name} public members`] = names(
        members.filter((each) => !isProtected(each)),
      );
      lists[`${exported.name} statics`] = names(statics);
    }
  }
  return lists;
}

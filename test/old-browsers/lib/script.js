// Finds the platform's members that the floor lacks. Only types can tell whose member a name is, so
// this reads the source that the script is built from.
import { relative } from 'node:path';
import ts from 'typescript';
import { lacking, mdn } from './support.js';

const { builtins } = mdn.javascript;

/** TypeScript's names for what MDN files under another. */
const OWNERS = {
  ReadonlyArray: 'Array',
  ReadonlySet: 'Set',
  IteratorObject: 'Iterator',
  RegExpMatchArray: 'RegExp',
};

function featureOf(owner, member) {
  const name = OWNERS[owner] ?? owner.replace(/Constructor$/, '');
  const home = mdn.api[name] ?? builtins[name] ?? builtins.Intl[name];
  return home?.[member] ?? home?.[`${member}_static`];
}

/** Each use in the files that `isChecked` accepts, as `{name, browsers, where}`. */
export function tooNewInSource(files, isChecked) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(files, { ...options, types: [] });
  const checker = program.getTypeChecker();
  const isPlatform = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  /** A type's name, and those of the types that it extends. */
  const lineage = (type) =>
    type.isUnionOrIntersection()
      ? type.types.flatMap(lineage)
      : [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];

  function memberAt(owner, member) {
    const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
    if (!isPlatform(type.getProperty(member))) return [];
    // The type of a class such as `URL` has no name.
    const home = [...lineage(type), owner.text].find((name) => name && featureOf(name, member));
    return home ? [member, featureOf(home, member)] : [];
  }

  function featureAt(node) {
    if (ts.isPropertyAccessExpression(node)) return memberAt(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return memberAt(node.parent, (node.propertyName ?? node.name).getText());
    }
    const isGlobal =
      ts.isIdentifier(node) &&
      node.parent.expression === node &&
      isPlatform(checker.getSymbolAtLocation(node));
    if (!isGlobal) return [];
    const { text } = node;
    return [text, mdn.api[text] ?? mdn.api.Window[text] ?? builtins[text]];
  }

  const found = [];
  for (const source of program.getSourceFiles()) {
    const where = relative('.', source.fileName);
    if (!isChecked(where)) continue;
    (function visit(node) {
      const [name, feature] = featureAt(node);
      const browsers = lacking(feature);
      if (browsers.length) found.push({ name, browsers, where });
      ts.forEachChild(node, visit);
    })(source);
  }
  return found;
}

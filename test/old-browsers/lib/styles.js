// Finds the CSS in built files, and in it what the floor lacks and nothing stands in for.
import postcss from 'postcss';
import ts from 'typescript';
import { lacking, mdn } from './support.js';

const { properties, selectors, types } = mdn.css;
const AT_RULES = mdn.css['at-rules'];

/** Functions and units, by the name that a stylesheet gives them. */
const TYPES = new Map();
(function index(group) {
  for (const [name, feature] of Object.entries(group)) {
    if (name === '__compat') continue;
    if (!TYPES.has(name)) TYPES.set(name, feature);
    index(feature);
  }
})({ color: types.color, length: types.length, ...types });

/** The stylesheets among a script's tagged templates, whose tags a minifier has renamed. */
export function stylesheetsIn(script) {
  const sheets = [];
  (function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isTaggedTemplateExpression(node)) return;
    const { head = node.template, templateSpans = [] } = node.template;
    const text = templateSpans.reduce(
      (before, { literal }) => before + (/(^|[{};])\s*$/.test(before) ? '' : '_') + literal.text,
      head.text,
    );
    if (/^[^<]*[\w-]:/.test(text.replace(/\([^()]*\)/g, ''))) sheets.push(text);
  })(ts.createSourceFile('built.js', script, ts.ScriptTarget.Latest));
  return sheets;
}

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const withoutStrings = (text) => text.replace(/"[^"]*"|'[^']*'|url\([^)]*\)/g, '');

function featuresOfValue(value) {
  const text = withoutStrings(value);
  return [
    ...namesIn(text, /([\w-]+)\(/g).map((name) => [`${name}()`, TYPES.get(name)]),
    ...namesIn(text, /\b[\d.]+([a-z]+)\b/g).map((unit) => [unit, types.length[unit]]),
    ...namesIn(text, /(\w+)\(\s*from\b/g).map((name) => [
      'relative colours',
      types.color[name]?.relative_syntax,
    ]),
  ];
}

function featuresOfDeclaration({ prop, value, parent }) {
  if (prop.startsWith('--')) return featuresOfValue(value);
  const property = properties[prop];
  const hasPrefixedTwin = parent.some((each) => each.prop === `-webkit-${prop}`);
  if (hasPrefixedTwin) return [[prop, property, '-webkit-']];
  const keywords = namesIn(withoutStrings(value), /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g);
  return [
    [prop, property],
    ...keywords.map((keyword) => [`${prop}: ${keyword}`, property?.[keyword]]),
    ...featuresOfValue(value),
  ];
}

function featuresOf(node) {
  if (node.type === 'decl') return featuresOfDeclaration(node);
  const nesting = node.parent.type === 'rule' ? [['nesting', selectors.nesting]] : [];
  if (node.type === 'rule') {
    const pseudos = namesIn(withoutStrings(node.selector), /:([a-z-]+)/g);
    return [...nesting, ...pseudos.map((name) => [`:${name}`, selectors[name]])];
  }
  if (node.type !== 'atrule' || node.name === 'supports') return nesting;
  const rule = AT_RULES[node.name];
  const queries = namesIn(node.params, /\(\s*([a-z-]+)/g);
  return [
    ...nesting,
    [`@${node.name}`, rule],
    ...queries.map((name) => [`@${node.name} (${name})`, rule?.[name]]),
    ...(/style\(/.test(node.params)
      ? [['style queries', rule?.style_queries_for_custom_properties]]
      : []),
  ];
}

const isUnderSupports = ({ parent }) =>
  !!parent && (parent.name === 'supports' || isUnderSupports(parent));

/** A browser falls back on an earlier declaration, unless a variable hides the fault until too late. */
const hasFallback = (node) =>
  node.type === 'decl' &&
  !node.prop.startsWith('--') &&
  !node.value.includes('var(') &&
  node.parent.nodes.slice(0, node.parent.index(node)).some(({ prop }) => prop === node.prop);

/** Each use, as `{name, browsers, node, where}`. */
export function tooNewInStylesheet(text) {
  const found = [];
  postcss.parse(text).walk((node) => {
    if (node.type === 'comment' || isUnderSupports(node) || hasFallback(node)) return;
    for (const [name, feature, prefix] of featuresOf(node)) {
      const browsers = lacking(feature, prefix);
      const where = `${node.parent.selector ?? ''} ${node}`.trim().slice(0, 100);
      if (browsers.length) found.push({ name, browsers, node, where });
    }
  });
  return found;
}

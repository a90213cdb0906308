import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { buildSync } from 'esbuild';
import { CATALOG, GAMES, TAGS } from './catalog.js';
import { MANIFEST_TOKENS } from './tokens.js';

const INHERITED = ['attributes', 'members', 'events', 'cssParts', 'cssProperties', 'slots'];
const PUBLIC_SOURCE = /(element|store|design\/[\w-]+)\.ts$/;

/** The Custom Elements Manifest, from the source's JSDoc. It needs the npm entries built. */
export async function createManifest() {
  const sources = readdirSync('src', { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => PUBLIC_SOURCE.test(file))
    .map((file) =>
      ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.ES2022, true),
    );
  const analysed = create({ modules: sources });
  const classes = analysed.modules.flatMap((module) => module.declarations);
  const elements = classes.filter(({ tagName }) => TAGS.includes(tagName));
  const modules = await Promise.all(elements.map((element) => describeModule(element, classes)));
  return {
    schemaVersion: analysed.schemaVersion,
    readme: readFileSync('README.md', 'utf8'),
    modules,
  };
}

async function describeModule(analysed, classes) {
  const { name, tagName, description } = analysed;
  const path = `dist/entries/define/${tagName}.js`;
  await import(pathToFileURL(resolve(path)));
  const element = { kind: 'class', customElement: true, name, tagName, description };
  const lineage = lineageOf(analysed, classes);
  for (const list of INHERITED) {
    element[list] = mergeByName(lineage.flatMap((each) => each[list] ?? []));
  }
  element.cssProperties = mergeByName([...element.cssProperties, ...systemTokensOf(tagName)]);
  element.members = [...movesOf(tagName, classes), ...element.members].filter(isPublic);
  element.events = element.events.map((event) => withType(event, tagName));
  await addOptions(element, new (customElements.get(tagName))().settings?.options ?? {});

  const declaration = { name, module: path };
  const exports = [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tagName, declaration },
  ];
  return { kind: 'javascript-module', path, declarations: [element], exports };
}

/** All the code that an element runs, without its comments. */
export const codeOf = (tag) =>
  buildSync({
    entryPoints: [`dist/entries/define/${tag}.js`],
    bundle: true,
    write: false,
    minifyWhitespace: true,
    packages: 'external',
    // The games that a study set offers answer for themselves.
    external: GAMES.map((game) => `./${game}/element*`),
    format: 'esm',
    legalComments: 'none',
  }).outputFiles[0].text;

function systemTokensOf(tag) {
  const read = codeOf(tag).match(/--fl-[\w-]+/g);
  return MANIFEST_TOKENS.filter(({ name }) => read.includes(name));
}

/** The methods that an element takes from its store, which describes them. */
function movesOf(tagName, classes) {
  const game = CATALOG.find(({ tag }) => tag === tagName);
  const store = game && classes.find(({ name }) => name === `${game.name}Store`);
  if (!store) return [];
  const members = mergeByName(lineageOf(store, classes).flatMap((each) => each.members ?? []));
  return members.filter(({ name }) => isMove(customElements.get(tagName), name));
}

const isMove = (type, name) =>
  !!type.moves && (type.moves.includes(name) || isMove(Object.getPrototypeOf(type), name));

function lineageOf(type, classes) {
  const base = classes.find((each) => each.name === type.superclass?.name);
  return base ? [type, ...lineageOf(base, classes)] : [type];
}

/** An element's own entries come first, and win over its bases'. */
function mergeByName(entries) {
  const merged = new Map();
  for (const entry of entries) {
    if (!merged.has(entry.name)) merged.set(entry.name, { ...entry, inheritedFrom: undefined });
  }
  return [...merged.values()];
}

function withType(event, tagName) {
  const game = CATALOG.find(({ tag }) => tag === tagName);
  const text = game ? `GameEventMap<${game.name}Types>['${event.name}']` : 'CustomEvent';
  return { ...event, type: { text } };
}

const isPublic = (member) =>
  !member.static &&
  !member.name.startsWith('#') &&
  (member.privacy ?? 'public') === 'public' &&
  member.description;

/** Each option with a line of help is an attribute and a property. */
async function addOptions(element, options) {
  const { attributeName } = await import(pathToFileURL(resolve('dist/engine/options.js')));
  const described = Object.entries(options)
    .filter(([, option]) => option.help)
    .map(([name, option]) => ({
      name,
      description: option.help,
      type: { text: typeOf(option) },
      default: option.fallback === null ? undefined : `${option.fallback}`,
    }));
  element.attributes = [
    ...described.map((each) => ({ ...each, name: attributeName(each.name), fieldName: each.name })),
    ...element.attributes,
  ];
  element.members = [
    ...described.map((each) => ({ kind: 'field', ...each, attribute: attributeName(each.name) })),
    ...element.members,
  ];
}

function typeOf({ kind, choices = [], words = [], fallback }) {
  const plain = { switch: ['boolean'], number: ['number'], text: ['string'] }[kind] ?? [];
  const named = [...choices, ...words].map((word) => `'${word}'`);
  return [...plain, ...named, ...(fallback === null ? ['null'] : [])].join(' | ');
}

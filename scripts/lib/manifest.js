import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { TAGS } from './catalog.js';

const INHERITED = ['attributes', 'members', 'events', 'cssParts', 'cssProperties', 'slots'];
const PUBLIC_SOURCE = /(element|design\/[\w-]+)\.ts$/;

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
  return { schemaVersion: analysed.schemaVersion, readme: 'README.md', modules };
}

async function describeModule(analysed, classes) {
  const { name, tagName, description } = analysed;
  const path = `dist/define/${tagName}.js`;
  await import(pathToFileURL(resolve(path)));
  const element = { kind: 'class', customElement: true, name, tagName, description };
  const base = classes.find((each) => each.name === analysed.superclass?.name);
  for (const list of INHERITED) element[list] = mergeByName(analysed[list], base?.[list]);
  element.members = element.members.filter(isPublic);
  spellOutChoices(element, customElements.get(tagName).options ?? {});

  const declaration = { name, module: path };
  const exports = [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tagName, declaration },
  ];
  return { kind: 'javascript-module', path, declarations: [element], exports };
}

/** An element's own entries come first, and win over its base's. */
function mergeByName(own = [], inherited = []) {
  const merged = new Map();
  for (const entry of [...own, ...inherited]) {
    if (!merged.has(entry.name)) merged.set(entry.name, { ...entry, inheritedFrom: undefined });
  }
  return [...merged.values()];
}

const isPublic = (member) =>
  !member.static &&
  !member.name.startsWith('#') &&
  (member.privacy ?? 'public') === 'public' &&
  member.description;

/** The source names a type where editors need its values. */
function spellOutChoices({ attributes, members }, options) {
  for (const entry of [...attributes, ...members]) {
    const choices = options[entry.fieldName ?? entry.name]?.choices;
    if (choices) entry.type = { text: choices.map((choice) => `'${choice}'`).join(' | ') };
  }
}

import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { declaredNames, packageOf } from './declarations.js';

const MANIFEST_LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

function elementNames(root) {
  const { modules } = JSON.parse(readFileSync(join(root, 'dist/custom-elements.json'), 'utf8'));
  const elements = modules.flatMap(({ declarations }) => declarations);
  const lists = elements.flatMap((element) =>
    MANIFEST_LISTS.map((list) => [
      `<${element.tagName}> ${list}`,
      (element[list] ?? []).map(({ name }) => name),
    ]),
  );
  return { tags: elements.map(({ tagName }) => tagName), ...Object.fromEntries(lists) };
}

async function messageKeys(root) {
  const { default: english } = await import(pathToFileURL(resolve(root, 'dist/locales/en.js')));
  return Object.fromEntries(
    Object.entries(english).map(([section, texts]) => [`${section} messages`, Object.keys(texts)]),
  );
}

const cdnFiles = (root) =>
  readdirSync(join(root, 'dist/cdn'), { recursive: true })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.includes('.') && !/^together\/|\.map$/.test(file));

const scriptNames = (page) =>
  page.evaluate(async () => ({
    'the Fliperama global': Object.keys(window.Fliperama),
    'dist/cdn/classes.js exports': Object.keys(await import('/dist/cdn/classes.js')),
  }));

/** Every public name of a built package, in named lists. `page` has loaded its classic script. */
export async function publicNames(root, page) {
  const lists = {
    'package.json exports': Object.keys(packageOf(root).exports),
    'dist/cdn files': cdnFiles(root),
    ...(await scriptNames(page)),
    ...elementNames(root),
    ...(await messageKeys(root)),
    ...declaredNames(root),
  };
  return Object.fromEntries(
    Object.entries(lists)
      .filter(([, names]) => names.length)
      .map(([list, names]) => [list, names.toSorted()]),
  );
}

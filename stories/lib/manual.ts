// Markdown for the manual: the pages under docs/, and tables made from the manifest.
import { GAMES } from '../../src/entries/catalog/names.js';
import { apiOf, type Entry } from './manifest.js';

const pages = import.meta.glob<string>('../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function storyId(name: string): string {
  if (name === 'theming') return 'tokens-and-themes';
  return `${GAMES.includes(name) ? 'games' : 'guides'}-${name}`;
}

/** A page of docs/, with its links leading to their places in the manual. */
export function page(name: string): string {
  const markdown = pages[`../../docs/${name}.md`];
  if (!markdown) throw new Error(`There is no docs/${name}.md.`);
  return markdown
    .replace(
      /\]\(([\w-]+)\.md(#[\w-]+)?\)/g,
      (_link, target: string) => `](?path=/docs/${storyId(target)}--docs)`,
    )
    .replace(
      /\[([^\]]+)\]\(\.\.\/(examples\/[^)]+\.html)\)/g,
      '<a href="./$2" target="_blank">$1</a>',
    )
    .replace(/\[([^\]]+)\]\(\.\.\/[^)]+\)/g, '$1');
}

/** What a page says before its first section, and what it says from there on. */
export const lead = (name: string): string => page(name).split(/^(?=## )/m)[0] ?? '';
export const sections = (name: string): string => page(name).slice(lead(name).length);

/** A link to each game's page, with the sentence that the page opens on. */
export const gameList = (): string =>
  GAMES.map((tag) => {
    const opening = lead(tag).split('\n\n')[1]?.replaceAll('\n', ' ');
    return `- [\`<${tag}>\`](?path=/docs/${storyId(tag)}--docs): ${opening}`;
  }).join('\n');

const code = (text?: string): string => (text ? `\`${text.replaceAll('|', '\\|')}\`` : '');

function signature({ name, kind, parameters = [] }: Entry): string {
  return kind === 'method' ? `${name}(${parameters.map((each) => each.name).join(', ')})` : name;
}

function table(title: string, entries: readonly Entry[]): string {
  if (entries.length === 0) return '';
  const rows = entries.map((entry) => {
    const description = entry.description?.replaceAll('\n', ' ') ?? '';
    const fallback = entry.default ? ` Default: ${code(entry.default)}.` : '';
    return `| ${code(signature(entry))} | ${description}${fallback} |`;
  });
  return [`### ${title}`, '', '| Name | Description |', '| --- | --- |', ...rows, ''].join('\n');
}

export function apiTables(tag: string): string {
  const { attributes, members, events, slots, cssParts, cssProperties } = apiOf(tag);
  return [
    table('Attributes', attributes),
    table(
      'Properties with no attribute',
      members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    ),
    table(
      'Methods',
      members.filter(({ kind }) => kind === 'method'),
    ),
    table('Events', events),
    table('Slots', slots),
    table('Parts', cssParts),
    table('Tokens', cssProperties),
  ].join('\n');
}

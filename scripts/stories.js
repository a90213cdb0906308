// Writes Storybook's files: a story for each scene of each game, and a page for each guide
// that the README lists.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { GAMES } from './lib/catalog.js';
import { contents } from './lib/manual.js';

const FOLDER = 'stories/generated';

const stories = (tag, scenes) => `import { partsStory } from '../design/game-anatomy.js';
import { controlsOf, story } from '../lib/story.js';
import { scenes } from '../scenes/${tag}.js';

export default { title: 'Games/${tag}', argTypes: controlsOf('${tag}') };

${scenes.map((name) => `export const ${name} = story(scenes.${name});`).join('\n')}

export const Parts = { ...partsStory('${tag}'), tags: ['sheet'] };
`;

const gamePage = (
  tag,
  [first],
) => `import { Canvas, Markdown, Meta } from '@storybook/addon-docs/blocks';
import { apiTables, lead, sections } from '../lib/manual.ts';
import * as stories from './${tag}.stories.ts';

<Meta of={stories} />

<Markdown>{lead('${tag}')}</Markdown>

<Canvas of={stories.${first}} sourceState="shown" />

<Markdown>{sections('${tag}')}</Markdown>

## Its parts

<Canvas of={stories.Parts} sourceState="none" />

## API

These tables are generated from the source.

<Markdown>{apiTables('${tag}')}</Markdown>
`;

const guide = (
  name,
  group,
  title,
) => `import { Markdown, Meta } from '@storybook/addon-docs/blocks';
import { page } from '../lib/manual.ts';

<Meta id="guides-${name}" title="${group}/${title}" />

<Markdown>{page('${name}')}</Markdown>
`;

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const tag of GAMES) {
  const scenes = Object.keys((await import(`../stories/scenes/${tag}.ts`)).scenes);
  writeFileSync(`${FOLDER}/${tag}.stories.ts`, stories(tag, scenes));
  writeFileSync(`${FOLDER}/${tag}.mdx`, gamePage(tag, scenes));
}

// Each of the README's groups of pages is a group in Storybook. The page on theming has stories of its own.
const written = new Set([...GAMES, 'theming']);
for (const { group, rows } of contents()) {
  for (const { source } of rows.flatMap(({ pages }) => pages)) {
    const name = basename(source, '.md');
    if (!source.startsWith('docs/') || written.has(name)) continue;
    written.add(name);
    const [, title] = /^# (.+)/.exec(readFileSync(source, 'utf8'));
    // Storybook orders a group's pages by the names of their files.
    const file = `${FOLDER}/${String(written.size).padStart(3, '0')}-${name}.mdx`;
    writeFileSync(file, guide(name, group, title.replaceAll(/["/`]/g, '')));
  }
}

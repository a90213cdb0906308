// Writes Storybook's files: a story for each scene of each game, and a page for each file of docs/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { GAMES } from './lib/catalog.js';

const FOLDER = 'stories/generated';

const stories = (tag, scenes) => `import { controlsOf, story } from '../lib/story.js';
import { scenes } from '../scenes/${tag}.js';

export default { title: 'Games/${tag}', argTypes: controlsOf('${tag}') };

${scenes.map((name) => `export const ${name} = story(scenes.${name});`).join('\n')}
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

## API

These tables are generated from the source.

<Markdown>{apiTables('${tag}')}</Markdown>
`;

const guide = (name, title) => `import { Markdown, Meta } from '@storybook/addon-docs/blocks';
import { page } from '../lib/manual.ts';

<Meta id="guides-${name}" title="Guides/${title}" />

<Markdown>{page('${name}')}</Markdown>
`;

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const tag of GAMES) {
  const scenes = Object.keys((await import(`../stories/scenes/${tag}.ts`)).scenes);
  writeFileSync(`${FOLDER}/${tag}.stories.ts`, stories(tag, scenes));
  writeFileSync(`${FOLDER}/${tag}.mdx`, gamePage(tag, scenes));
}
for (const { name, ext } of readdirSync('docs').map(parse)) {
  // The page on theming has stories of its own.
  if (ext !== '.md' || name === 'theming' || GAMES.includes(name)) continue;
  const [, title] = /^# (.+)/.exec(readFileSync(`docs/${name}.md`, 'utf8'));
  writeFileSync(`${FOLDER}/${name}.mdx`, guide(name, title.replaceAll(/["/`]/g, '')));
}

// The manual as web pages: the project's Markdown, in the order of the README's tables.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { GAMES } from './catalog.js';

const CONTENTS = 'README.md';
const LINK = /\[([^\]]+)\]\(([^)]+)\)/g;

loadLanguages(['bash', 'json', 'tsx']);
const GRAMMARS = { ...Prism.languages, vue: Prism.languages.html };

const markdown = new MarkdownIt({
  highlight: (code, language) => GRAMMARS[language] && Prism.highlight(code, GRAMMARS[language]),
});
const { escapeHtml } = markdown.utils;

// What scrolls sideways must take the focus, or keys can't scroll it.
const { rules } = markdown.renderer;
const { fence } = rules;
rules.fence = (...given) => fence(...given).replace('<pre>', '<pre tabindex="0">');
rules.table_open = () => '<div class="table" tabindex="0"><table>';
rules.table_close = () => '</table></div>';

const sources = () => [
  CONTENTS,
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const pageName = (source) =>
  source === CONTENTS ? 'index.html' : `${posix.basename(source, '.md').toLowerCase()}.html`;

/** The README's groups of pages. A row's first link is a page, and its others are that page's own. */
export function contents() {
  const [, manual] = readFileSync(CONTENTS, 'utf8').split('## The manual');
  return manual
    .split(/^### /m)
    .slice(1)
    .map((section) => ({
      group: section.split('\n')[0],
      rows: [...section.matchAll(/^\| (\[.+?) +\| (.+?) +\|$/gm)].map(([row, , topic]) => ({
        topic,
        pages: [...row.matchAll(LINK)].map(([, title, source]) => ({ title, source })),
      })),
    }));
}

/** Where an address in a Markdown file leads from its page, or `null` if the site hasn't that file. */
function addressOf(address, source) {
  if (/^([a-z]+:|#)/.test(address)) return address;
  const [path, anchor] = address.split(/(?=#)/);
  const file = posix.join(posix.dirname(source), path);
  if (sources().includes(file)) return pageName(file) + (file === CONTENTS ? '' : (anchor ?? ''));
  return /^(examples|docs\/images)\//.test(file) ? posix.relative('docs', file) : null;
}

function relink(token, source) {
  const name = { link_open: 'href', image: 'src' }[token.type];
  if (!name) return;
  const address = addressOf(token.attrGet(name), source);
  if (address) token.attrSet(name, address);
  else token.attrs = null;
}

/** Headings get the anchors that GitHub gives them, so a link works in both places. */
function render(text, source) {
  const tokens = markdown.parse(text, {});
  const slugger = new GithubSlugger();
  const headings = [];
  for (const [index, token] of tokens.entries()) {
    token.children?.forEach((child) => relink(child, source));
    if (token.type !== 'heading_open') continue;
    const title = tokens[index + 1].children.map(({ content }) => content).join('');
    const id = slugger.slug(title);
    token.attrSet('id', id);
    headings.push({ tag: token.tag, id, title: escapeHtml(title) });
  }
  return { html: markdown.renderer.render(tokens, markdown.options, {}), headings };
}

function renderContents() {
  const groups = contents().map(({ group, rows }) => {
    const items = rows.map(
      ({ topic, pages: [{ title, source }] }) => `- **[${title}](${source})** ${topic}`,
    );
    return [`## ${group}`, ...items].join('\n');
  });
  return render(['# The manual', ...groups].join('\n\n'), CONTENTS);
}

/** A game's page has the game to play, before its first section. */
function withGame(html, source) {
  const tag = posix.basename(source, '.md');
  if (!GAMES.includes(tag)) return html;
  const game = `<script type="module" src="../dist/cdn/autoload.js"></script>
<${tag} class="game"></${tag}>`;
  return html.replace('<h2', `${game}\n<h2`);
}

function menu(current) {
  const item = ({ title, source }, index) => {
    const mark = source === current ? ' aria-current="page"' : '';
    const name = escapeHtml(title[0].toUpperCase() + title.slice(1));
    return `<li${index ? ' class="inner"' : ''}><a href="${pageName(source)}"${mark}>${name}</a></li>`;
  };
  return contents()
    .map(({ group, rows }) => {
      const items = rows.flatMap(({ pages }) => pages.map(item));
      return `<p>${escapeHtml(group)}</p><ul>${items.join('')}</ul>`;
    })
    .join('\n');
}

function page(source) {
  const { html, headings } =
    source === CONTENTS ? renderContents() : render(readFileSync(source, 'utf8'), source);
  const fields = {
    title: headings[0].title,
    kind: source === CONTENTS ? 'contents' : 'page',
    text: withGame(html, source),
    menu: menu(source),
    sections: headings
      .filter(({ tag }) => tag === 'h2')
      .map(({ id, title }) => `<li><a href="#${id}">${title}</a></li>`)
      .join(''),
  };
  const template = readFileSync('scripts/site/manual.html', 'utf8');
  return template.replace(/\{\{(\w+)\}\}/g, (_field, name) => fields[name]);
}

/** A function that writes each file of the manual, by its path in the site. */
export const manualPages = () => ({
  'docs/manual.css': () => readFileSync('scripts/site/manual.css', 'utf8'),
  ...Object.fromEntries(sources().map((each) => [`docs/${pageName(each)}`, () => page(each)])),
});

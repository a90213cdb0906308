// The code shown beside a story: all that a plain page needs to show the same thing.
import { TAGS_SELECTOR } from './manifest.js';

/** What a story shows. */
export interface Sample {
  readonly html: string;
  /** What the page sets on the first element by script. */
  readonly properties?: object;
  /** Whether the story goes on to play the game. */
  readonly isPlayed?: boolean;
}

/** What the toolbar has chosen. */
export interface Look {
  readonly lang: string;
  readonly theme: string;
  readonly scheme: string;
}

const BUILT_IN_LANGUAGES = ['en', 'pt-BR'];

const indent = (text: string): string => text.replace(/^/gm, '  ');

function parse(html: string): DocumentFragment {
  const template = document.createElement('template');
  template.innerHTML = html;
  return template.content;
}

function scripts(html: string, lang: string, languages: readonly string[]): string[] {
  const games = [...parse(html).querySelectorAll(TAGS_SELECTOR)];
  const used = games.map((game) => game.closest('[lang]')?.getAttribute('lang') ?? lang);
  const files = languages
    .filter((code) => !BUILT_IN_LANGUAGES.includes(code))
    .filter((code) => used.some((each) => each.split('-')[0] === code.split('-')[0]))
    .map((code) => `locales/${code}.js`);
  return ['fliperama.js', ...files].map((file) => `<script src="${file}"></script>`);
}

function wrap(html: string, { lang, scheme }: Look): string {
  const attributes = [
    lang === 'en' ? '' : ` lang="${lang}"`,
    scheme === 'light' ? '' : ` style="color-scheme: ${scheme}"`,
  ].join('');
  return attributes ? `<div${attributes}>\n${indent(html)}\n</div>` : html;
}

function assignments({ html, properties = {} }: Sample): string[] {
  const tag = parse(html).querySelector(TAGS_SELECTOR)?.localName;
  return Object.entries(properties).map(([name, value]) => {
    const source = typeof value === 'function' ? `${value}` : JSON.stringify(value, null, 2);
    const statement = `document.querySelector('${tag}').${name} = ${source.replaceAll('\t', '  ')};`;
    return `<script>\n${indent(statement)}\n</script>`;
  });
}

/** @param languages - The codes that have a file in `locales/`. */
export function pageCode(sample: Sample, look: Look, languages: readonly string[]): string {
  return [
    ...scripts(sample.html, look.lang, languages),
    ...(look.theme === 'default'
      ? []
      : [`<link rel="stylesheet" href="themes/${look.theme}.css">`]),
    ...(sample.isPlayed ? ['<!-- The story shows this game after some play. -->'] : []),
    wrap(sample.html, look),
    ...assignments(sample),
  ].join('\n');
}

import { toFaces } from '../../content/rules/items.js';
import { localeFile } from '../../entries/catalog/locale-file.js';
import { checkSetup, gameClass } from '../check-setup.js';
import { themeFile } from '../dress-page.js';
import { idOf, type GameSetup, type Look } from '../game-setup.js';
import { lookProperties } from '../look.js';
import { scriptJson } from '../page-data.js';
import { writeChildren } from './children.js';
import { folderAt } from './files.js';
import { block, element, startTag } from './markup.js';
import { hostingNotices, mediaNotices, type Notice } from './notices.js';

/** The attributes of an `<fl-popup>` around the game. */
export type PopupAttributes = Readonly<Record<string, string>>;

export interface HtmlOutput {
  readonly html: string;
  readonly notices: readonly Notice[];
}

export const ID_PREFIX = 'game-';

/**
 * HTML to paste into a page. It has no blank line, and a block around it, so that WordPress's
 * classic editor leaves it whole.
 * @param folder Where `dist/cdn` is hosted.
 */
export function makeHtml(
  input: GameSetup,
  folder: string | URL,
  popup?: PopupAttributes,
): HtmlOutput {
  const setup = checkSetup(input);
  const hosted = folderAt(folder);
  const children = writeChildren(setup);
  // A page saves each game under its element's id.
  const id = ID_PREFIX + idOf(setup);
  const { game, lang, attributes, look } = setup;
  const tag = block(
    game,
    {
      id,
      lang,
      ...attributes,
      'data-fl-theme': look.theme,
      style: styleOf(look),
    },
    [...logoOf(look), ...(children ?? [])],
  );
  const lines = [
    ...fileTags(setup, hosted),
    ...(popup ? popupAround(tag, popup, look) : tag),
    ...(children ? [] : listScript(setup, id)),
  ];
  return {
    html: block('div', {}, lines).join('\n'),
    notices: [
      ...hostingNotices(hosted),
      ...mediaNotices(setup, 'relative'),
      ...(children ? [] : [{ code: 'scripted-content', params: {} } as const]),
    ],
  };
}

function fileTags({ lang, look }: GameSetup, folder: URL): string[] {
  const address = (file: string): string => new URL(file, folder).href;
  const theme = themeFile(look);
  return [
    // This copy of the theme reaches only the game that asks for it.
    ...(theme ? [startTag('link', { rel: 'stylesheet', href: address(`outputs/${theme}`) })] : []),
    // The language comes first, so that the game never flashes in English.
    ...[localeFile(lang), 'fliperama.js'].flatMap((file) =>
      file ? element('script', { defer: '', src: address(file) }) : [],
    ),
  ];
}

const styleOf = (look: Look): string | undefined =>
  Object.entries(lookProperties(look))
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join('; ') || undefined;

const logoOf = ({ logo }: Look): string[] =>
  logo ? [startTag('img', { slot: 'logo', src: logo.image, alt: logo.alt })] : [];

function popupAround(game: readonly string[], popup: PopupAttributes, look: Look): string[] {
  const style = styleOf({ accent: look.accent, radius: look.radius });
  return [
    // Or the prizes would show as text until the script is there.
    element('style', {}, 'fl-popup:not(:defined) { display: none }'),
    ...block('fl-popup', { ...popup, style }, game),
  ];
}

function listScript({ game, items }: GameSetup, id: string): string[] {
  const [name, list] = gameClass(game).options.items ? ['items', items] : ['faces', toFaces(items)];
  return block('script', {}, [
    `document.getElementById('${id}').${name} = [`,
    ...list.map((each, index) => `  ${scriptJson(each)}${index < list.length - 1 ? ',' : ''}`),
    '];',
  ]);
}

import { toFaces } from '../../content/rules/items.js';
import { localeFile } from '../../entries/catalog/locale-file.js';
import { isWebUrl, parseUrl } from '../addresses.js';
import { checkSetup, gameClass } from '../check-setup.js';
import { themeFile } from '../dress-page.js';
import { idOf, type GameSetup, type Look } from '../game-setup.js';
import { lookProperties } from '../look.js';
import { excerpt, SetupError } from '../setup-error.js';
import { writeChildren } from './children.js';
import { folderAt, readFile, type Files } from './files.js';
import { gameScript, packScript } from './game-script.js';
import { block, element, startTag } from './markup.js';
import { hostingNotices, mediaNotices, type Notice } from './notices.js';
import { KEEPS_EMOJI, shieldJson } from './wordpress.js';

/** The attributes of an `<fl-popup>` around the game. */
export type PopupAttributes = Readonly<Record<string, string>>;

export interface HtmlOutput {
  readonly html: string;
  readonly notices: readonly Notice[];
}

export const ID_PREFIX = 'game-';

/** Where pasted HTML gets its game's script. */
export type ScriptSource =
  /** From the address of `dist/cdn`. */
  | { readonly folder: string | URL }
  /** From within itself, or else from the address to which its author has uploaded `gameScript`. */
  | { readonly files: Files; readonly uploaded?: string };

/**
 * HTML to paste into a page. It has no blank line, and a block around it, so that WordPress's
 * classic editor leaves it whole.
 */
export function makeHtml(
  input: GameSetup,
  source: ScriptSource,
  popup?: PopupAttributes,
): HtmlOutput {
  const setup = checkSetup(input);
  const loading =
    'folder' in source
      ? fromFolder(setup, folderAt(source.folder))
      : fromOwnScript(setup, source.files, source.uploaded, !!popup);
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
    ...loading.before,
    ...(popup ? popupAround(tag, popup, look) : tag),
    ...(children ? [] : listScript(setup, id)),
    ...loading.after,
  ];
  return {
    html: block('div', { class: KEEPS_EMOJI }, lines).join('\n'),
    notices: [
      ...loading.notices,
      ...mediaNotices(setup, 'relative'),
      ...(children ? [] : [{ code: 'scripted-content', params: {} } as const]),
    ],
  };
}

/** The lines before and after a game that bring it to life. */
interface Loading {
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly notices: readonly Notice[];
}

const scriptAt = (src: string): string => element('script', { defer: '', src });

function fromFolder({ lang, look }: GameSetup, folder: URL): Loading {
  const address = (file: string): string => new URL(file, folder).href;
  const theme = themeFile(look);
  const before = [
    // This copy of the theme reaches only the game that asks for it.
    ...(theme ? [startTag('link', { rel: 'stylesheet', href: address(`outputs/${theme}`) })] : []),
    // The language comes first, so that the game never flashes in English.
    ...[localeFile(lang), 'fliperama.js'].flatMap((file) => (file ? scriptAt(address(file)) : [])),
  ];
  return { before, after: [], notices: hostingNotices(folder) };
}

function fromOwnScript(
  setup: GameSetup,
  files: Files,
  uploaded: string | undefined,
  hasPopup: boolean,
): Loading {
  const theme = themeFile(setup.look);
  const css = theme && readFile(files, `outputs/${theme}`).replace(/(\s|\/\*.*?\*\/)+/gs, ' ');
  const before = css ? [element('style', {}, css)] : [];
  if (uploaded === undefined) {
    const script = packScript(gameScript(setup, files, hasPopup));
    return { before, after: [element('script', {}, script)], notices: [] };
  }
  const url = parseUrl(uploaded);
  if (!isWebUrl(url)) throw new SetupError('script-address', { address: excerpt(uploaded) });
  return { before: [...before, scriptAt(url.href)], after: [], notices: hostingNotices(url) };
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
    // The same HTML may be on the page twice, and this one's game is the last so far.
    `Array.from(document.querySelectorAll('#${id}')).pop().${name} = [`,
    ...list.map((each, index) => `  ${shieldJson(each)}${index < list.length - 1 ? ',' : ''}`),
    '];',
  ]);
}

import { localeFile } from '../entries/catalog/locale-file.js';
import type { GameSetup, Look } from './game-setup.js';
import { COLOR_SCHEMES } from './look.js';

type Dress = Pick<GameSetup, 'lang' | 'look'>;

/** The theme's file, relative to `dist/cdn`. */
export const themeFile = ({ theme }: Look): string | undefined => theme && `themes/${theme}.css`;

/**
 * Gives a game's own page its language and scheme, and loads the files of its language and theme.
 * It may be called again with others.
 * @param folder The address of `dist/cdn`, with a slash at its end.
 */
export function dressPage({ lang, look }: Dress, page: Document = document, folder = ''): void {
  const { documentElement: root, head } = page;
  root.lang = lang;
  root.style.colorScheme = look.scheme ? COLOR_SCHEMES[look.scheme] : '';

  const locale = localeFile(lang);
  const src = locale && folder + locale;
  if (src && ![...page.scripts].some((script) => script.getAttribute('src') === src)) {
    head.append(Object.assign(page.createElement('script'), { src }));
  }

  const theme = themeFile(look);
  const href = theme && folder + theme;
  const linked = head.querySelector('link#theme');
  if (linked?.getAttribute('href') === href) return;
  linked?.remove();
  if (href) {
    head.append(
      Object.assign(page.createElement('link'), { id: 'theme', rel: 'stylesheet', href }),
    );
  }
}

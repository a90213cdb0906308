import type { GameSetup, Look } from './game-setup.js';
import { COLOR_SCHEMES } from './look.js';

type Dress = Pick<GameSetup, 'lang' | 'look'>;

/** The theme's file, relative to `dist/cdn`. */
export const themeFile = ({ theme }: Look): string | undefined => theme && `themes/${theme}.css`;

/** Gives a page in `dist/cdn` a game's language, scheme and theme. It may be called again with others. */
export function dressPage({ lang, look }: Dress, page: Document = document): void {
  const { documentElement: root, head } = page;
  root.lang = lang;
  root.style.colorScheme = look.scheme ? COLOR_SCHEMES[look.scheme] : '';

  const href = themeFile(look);
  const linked = head.querySelector('link#theme');
  if (linked?.getAttribute('href') === href) return;
  linked?.remove();
  if (href) {
    head.append(
      Object.assign(page.createElement('link'), { id: 'theme', rel: 'stylesheet', href }),
    );
  }
}

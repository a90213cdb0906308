import type { ReactiveController, ReactiveElement } from 'lit';
import { inkOn } from '../../design/ink.js';

const ROLES = ['surface', 'text', 'accent', 'on-accent', 'muted', 'line', 'focus', 'paper'];
/** The author's colours that have words on them. */
const MARKS = ['right', 'wrong', ...Array.from('12345678', (number) => `palette-${number}`)];
const TOKENS = ['fl', '_game', '_own'].flatMap((layer) =>
  [...ROLES, ...MARKS].map((role) => `--${layer}-${role}`),
);
/** The two colours, of which the first may have brackets of its own, as `rgb(1, 2, 3)` has. */
const LIGHT_DARK = /^\s*light-dark\(((?:[^(),]|\([^()]*\))+),(.+)\)\s*$/s;
const PREFERS_DARK = '(prefers-color-scheme: dark)';

let hasLightDark: boolean | undefined;
let hasRelativeColors: boolean | undefined;

/**
 * Works out the frame's colours where the browser can't: it picks a side of each token's
 * `light-dark()`, and black or white for text on a brand's colours. Where Chrome would darken a light
 * page by guesswork, it has the game wear its own dark colours.
 */
export class ColorFallbacks implements ReactiveController {
  #darkness: MediaQueryList | undefined;
  readonly #update = (): void => this.host.requestUpdate();

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#darkness = matchMedia(PREFERS_DARK);
    this.#darkness.addEventListener('change', this.#update);
  }

  hostDisconnected(): void {
    this.#darkness?.removeEventListener('change', this.#update);
  }

  hostUpdated(): void {
    const base = this.host.shadowRoot?.querySelector<HTMLElement>('.base');
    if (!base) return;
    const isDarkened = this.#darkness?.matches && isDarkenedByBrowser(base.parentElement ?? base);
    base.style.setProperty('color-scheme', isDarkened ? 'dark' : null);
    hasLightDark ??= CSS.supports('color', 'light-dark(red, red)');
    hasRelativeColors ??= CSS.supports('color', 'oklch(from red l c calc(h + 1))');
    if (!hasLightDark) pickScheme(base);
    if (!hasRelativeColors) pickInks(base);
  }
}

function isDarkenedByBrowser(room: HTMLElement): boolean {
  const { colorScheme, outlineColor: canvas } = getComputedStyle(room);
  return !colorScheme.includes('dark') && canvas !== 'rgb(255, 255, 255)';
}

function pickScheme(base: HTMLElement): void {
  for (const token of TOKENS) base.style.removeProperty(token);
  const style = getComputedStyle(base);
  const isDark =
    style.colorScheme.includes('dark') &&
    (!style.colorScheme.includes('light') || matchMedia(PREFERS_DARK).matches);
  const sides = TOKENS.map((token) => LIGHT_DARK.exec(style.getPropertyValue(token)));
  TOKENS.forEach((token, index) => {
    base.style.setProperty(token, sides[index]?.[isDark ? 2 : 1] ?? null);
  });
}

function pickInks(base: HTMLElement): void {
  const style = getComputedStyle(base);
  const surface = style.getPropertyValue('--_brand-surface');
  base.style.setProperty(
    '--_on-surface',
    /^\s*(transparent)?$/.test(surface) ? null : inkOn(surface),
  );
  base.style.setProperty('--_readable', inkOn(style.getPropertyValue('--_accent')));
  for (const mark of MARKS) {
    const color = style.getPropertyValue(
      mark.startsWith('palette') ? `--_${mark}` : `--fl-${mark}`,
    );
    base.style.setProperty(`--_on-${mark}`, color && inkOn(color));
  }
}

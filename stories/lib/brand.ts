// The tokens that the Brand panel has set. The browser keeps them, and tells the stories' frame of
// each change, so a game in play is restyled and not restarted.
import { TOKENS, type Token } from '../../src/design/tokens.js';

export type Brand = Readonly<Record<Token['name'], string>>;

const KEY = 'fliperama-storybook:brand';

/** A declaration that the browser accepts only if the value suits a token of that type. */
const TRIALS: Record<Token['type'], (value: string) => [string, string]> = {
  color: (value) => ['color', value],
  // The games calculate with lengths, where a bare 0 isn't one.
  dimension: (value) => ['width', `calc(${value})`],
  duration: (value) => ['transition-duration', value],
  fontFamily: (value) => ['font-family', value],
  shadow: (value) => ['box-shadow', value],
  keyword: (value) => ['display', value],
};

export const isPalette = ({ name }: Token): boolean => name.startsWith('--fl-palette');

export const suits = ({ type }: Token, value: string): boolean =>
  CSS.supports(...TRIALS[type](value));

export const loadBrand = (): Brand => JSON.parse(localStorage.getItem(KEY) ?? '{}') as Brand;
export const saveBrand = (brand: Brand): void => localStorage.setItem(KEY, JSON.stringify(brand));

/** Leaves out a value that is empty, or doesn't suit its token. */
export const declarationsOf = (brand: Brand): string[] =>
  TOKENS.filter((token) => suits(token, brand[token.name] ?? '')).map(
    ({ name }) => `${name}: ${brand[name]}`,
  );

/** On `body`, it wins over a theme, whose tokens are on the root. */
export const cssOf = (brand: Brand): string =>
  ['body {', ...declarationsOf(brand).map((each) => `  ${each};`), '}'].join('\n');

/** Dresses every story in the brand, over its own tokens and the toolbar's theme. */
export function followBrand(): void {
  const style = document.head.appendChild(document.createElement('style'));
  const apply = (): void => {
    const declarations = declarationsOf(loadBrand()).map((each) => `${each} !important;`);
    style.textContent = `.fl-stage, .fl-stage > * { ${declarations.join(' ')} }`;
  };
  apply();
  addEventListener('storage', apply);
}

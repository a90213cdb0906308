// The system tokens of src/design/tokens.ts, in each form that is made from them.
import { readFileSync } from 'node:fs';
import { TOKENS } from './catalog.js';

/** The Design Tokens format has no `em`, so it is given the pixels of the usual font size. */
const EM = 16;

export function tokenStyles() {
  const declare = ({ name, value, resolved }) =>
    `${name.replace('--fl-', '--_')}: var(${name}, ${resolved === true ? value : resolved});`;
  const declarations = TOKENS.filter(({ resolved }) => resolved).map(declare);
  return `
    import { css } from 'lit';

    export const tokenStyles = css\`.base {${declarations.join('\n')}}\`;`;
}

/** The page on theming, with its table of system tokens written afresh. */
export function themingPage() {
  const rows = [];
  for (const { name, description, unset, value } of TOKENS) {
    const last = rows.at(-1);
    if (last?.description === description) last.names[1] = `\`${name}\``;
    else rows.push({ names: [`\`${name}\``], description, fallback: unset ?? `\`${value}\`` });
  }
  const table = rows
    .map(({ names, description, fallback }) => [names.join(' to '), description, fallback])
    .map((cells) => `| ${cells.join(' | ').replaceAll('’', "'")} |\n`);
  return readFileSync('docs/theming.md', 'utf8')
    .replaceAll('\r', '')
    .replace(/(?<=^\| Token .*\n.*\n)(\|.*\n)+/m, table.join(''));
}

const describe = ({ description, unset }) =>
  unset ? `${description}. Unset: ${unset[0].toLowerCase()}${unset.slice(1)}.` : `${description}.`;

export const MANIFEST_TOKENS = TOKENS.map((token) => ({
  name: token.name,
  description: describe(token),
  default: token.unset ? undefined : token.value,
}));

function color(hex) {
  const [red, green, blue, alpha = 1] = hex
    .match(/\w\w/g)
    .map((pair) => Number((parseInt(pair, 16) / 255).toFixed(4)));
  return { colorSpace: 'srgb', components: [red, green, blue], alpha, hex: hex.slice(0, 7) };
}

const dimension = (length) => ({
  value: parseFloat(length) * (length.endsWith('em') ? EM : 1),
  unit: 'px',
});

const VALUE_OF_TYPE = {
  color,
  dimension,
  duration: (time) => ({ value: parseFloat(time), unit: 'ms' }),
  fontFamily: (families) => families.split(', '),
  shadow(text) {
    const words = text.split(' ');
    const [offsetX, offsetY, blur, spread] = words.slice(0, -1).map(dimension);
    return { color: color(words.at(-1)), offsetX, offsetY, blur, spread };
  },
};

/** In the Design Tokens format. A token's path, such as `fl.accent`, spells its custom property. */
export function designTokens() {
  const entries = TOKENS.filter(({ type }) => type in VALUE_OF_TYPE).map((token) => [
    token.name.replace('--fl-', ''),
    {
      $type: token.type,
      $value: VALUE_OF_TYPE[token.type](token.value),
      $description: describe(token),
      $extensions: token.dark && { fliperama: { dark: color(token.dark) } },
    },
  ]);
  return { fl: Object.fromEntries(entries) };
}

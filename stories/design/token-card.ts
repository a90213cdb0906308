// A system token, drawn with the value that a game's frame gives it under the present theme and brand.
import { css, html, LitElement, type TemplateResult } from 'lit';
import { TOKENS, type Token } from '../../src/design/tokens.js';
import { isPalette } from '../lib/brand.js';
import { hexOf } from '../lib/hex.js';
import { LiveView } from './live-view.js';
import { withCode } from './sheet.js';

const noBoxes = css`
  :host,
  .base {
    display: contents;
    text-align: start;
  }

  :host::before,
  ::before,
  ::after {
    content: none !important;
  }
`;

/** Gives its children the `--_*` values of the game that `game` names. */
class FrameValues extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    const game = customElements.get(`${this.getAttribute('game')}`) as typeof LitElement;
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [...game.elementStyles, noBoxes].map((style) =>
      'styleSheet' in style ? (style.styleSheet as CSSStyleSheet) : style,
    );
    return root;
  }

  override render(): TemplateResult {
    return html`<div class="base"><slot></slot></div>`;
  }
}

/** The property by which a sample takes its token's value, and gives it back resolved. */
const PROPERTIES: Record<Token['type'], string> = {
  color: 'color',
  dimension: 'outline-offset',
  duration: 'transition-duration',
  fontFamily: 'font-family',
  shadow: 'box-shadow',
  keyword: 'content',
};

function cssValueOf(token: Token): string {
  const { name, value, dark } = token;
  if (isPalette(token)) return `var(--_tone-${TOKENS.filter(isPalette).indexOf(token)})`;
  const typical = dark ? `light-dark(${value}, ${dark})` : value;
  if (name === '--fl-heading-font-family') return `var(${name}, var(--fl-font-family, ${value}))`;
  return `var(${name}, var(${name.replace('--fl-', '--_')}, ${typical}))`;
}

class TokenCard extends LiveView {
  constructor(
    readonly token: Token,
    readonly sample: unknown,
  ) {
    super();
  }

  override render(): TemplateResult {
    const { name, type, description } = this.token;
    const probe = this.querySelector('.probe');
    const value = probe ? getComputedStyle(probe).getPropertyValue(PROPERTIES[type]) : '';
    return html`
      <figure lang="en">
        <frame-values game=${isPalette(this.token) ? 'fortune-wheel' : 'quick-quiz'}>
          <div class="sample ${type}" data-token=${name} style="--value: ${cssValueOf(this.token)}">
            <span class="probe" hidden style="${PROPERTIES[type]}: var(--value)"></span>
            ${this.sample}
          </div>
        </frame-values>
        <figcaption>
          <b><code>${name}</code></b>
          <samp>${type === 'color' ? hexOf(value) : value}</samp>
          <span>${withCode(description)}</span>
        </figcaption>
      </figure>
    `;
  }
}

customElements.define('frame-values', FrameValues);
customElements.define('token-card', TokenCard);

/** @param sample What shows the token's `--value`. Its styles are in `design.css`. */
export const tokenCards = (
  isWanted: (token: Token) => boolean,
  sample: unknown = html`<i></i><i></i><i></i>`,
): TemplateResult =>
  html`<div class="tokens">
    ${TOKENS.filter(isWanted).map((each) => new TokenCard(each, sample))}
  </div>`;

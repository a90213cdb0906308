// A control for each system token, and the CSS that they make.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { TOKENS, type Token } from '../src/design/tokens.js';
import {
  cssOf,
  declarationsOf,
  isPalette,
  loadBrand,
  saveBrand,
  suits,
  type Brand,
} from '../stories/lib/brand.js';
import { hexOf } from '../stories/lib/hex.js';
import { styles } from './brand-panel.styles.js';
import { SAMPLE_BRANDS } from './sample-brands.js';

const GROUPS: Record<Token['group'] | 'palette', string> = {
  color: 'Colour',
  type: 'Type',
  shape: 'Shape',
  space: 'Space',
  motion: 'Motion',
  palette: 'Palette',
};
const groupOf = (token: Token): string => (isPalette(token) ? 'palette' : token.group);

/** A slider's least value, its greatest and its step, in the unit of the token's default. */
const SLIDERS: Partial<Record<Token['name'], readonly [number, number, number]>> = {
  '--fl-font-size': [12, 24, 1],
  '--fl-space': [0.25, 1.5, 0.125],
  '--fl-height': [25, 60, 2.5],
  '--fl-radius': [0, 2, 0.125],
  '--fl-border-width': [0, 6, 1],
  '--fl-duration': [0, 1000, 50],
};

const SUGGESTIONS: Partial<Record<Token['type'], Record<string, string>>> = {
  fontFamily: {
    Sans: 'system-ui, sans-serif',
    Serif: 'Georgia, serif',
    Mono: 'ui-monospace, monospace',
  },
  shadow: { None: 'none', Soft: '0 0.5em 1.5em -0.25em #0005', Hard: '0.25em 0.25em 0 #000' },
  keyword: { None: 'none' },
};

const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export class BrandPanel extends LitElement {
  static override styles = styles;

  #brand = loadBrand();
  /** What a sample or Reset has just replaced. */
  #replaced: Brand | undefined;
  #isCopied = false;

  override render(): TemplateResult {
    const isSet = declarationsOf(this.#brand).length > 0;
    const replaced = this.#replaced;
    return html`
      <div class="tokens">
        <div class="samples" role="group" aria-label="Sample brands">
          ${Object.entries(SAMPLE_BRANDS).map(([name, brand]) => this.#renderSample(name, brand))}
        </div>
        ${Object.entries(GROUPS).map(
          ([group, title]) => html`
            <fieldset>
              <legend>${title}</legend>
              ${TOKENS.filter((each) => groupOf(each) === group).map((each) => this.#renderRow(each))}
            </fieldset>
          `,
        )}
      </div>
      <div class="result">
        <pre tabindex="0" aria-label="Your CSS">
${isSet ? cssOf(this.#brand) : '/* Set a token, and every story follows. */'}</pre>
        <button class="main" aria-live="polite" ?disabled=${!isSet} @click=${this.#copy}>
          ${this.#isCopied ? 'Copied' : 'Copy the CSS'}
        </button>
        <button ?disabled=${!isSet} @click=${() => this.#replace({})}>Reset</button>
        ${replaced ? html`<button @click=${() => this.#change(replaced)}>Undo</button>` : nothing}
      </div>
    `;
  }

  #renderSample(name: string, brand: Brand): TemplateResult {
    return html`
      <button style=${declarationsOf(brand).join(';')} @click=${() => this.#replace(brand)}>
        ${name}
      </button>
    `;
  }

  #renderRow(token: Token): TemplateResult {
    const { name, description } = token;
    const value = this.#brand[name] ?? '';
    const isRefused = value.trim() !== '' && !suits(token, value);
    const set = (to: string): void => this.#change({ ...this.#brand, [name]: to });
    return html`
      <div class="row" title=${description.replaceAll('`', '')}>
        <label for=${name}>${name}</label>
        ${this.#renderPicker(token, isRefused ? '' : value, set)}
        <input
          id=${name}
          spellcheck="false"
          placeholder=${token.unset ? 'Automatic' : token.value}
          aria-invalid=${isRefused}
          aria-describedby=${isRefused ? `${name}-fault` : nothing}
          .value=${live(value)}
          @input=${(event: Event) => set(valueIn(event))}
        />
        <p id="${name}-fault" ?hidden=${!isRefused}>Write a value such as ${token.value}</p>
      </div>
    `;
  }

  /** The quick way to a value, beside the field that takes any. */
  #renderPicker(token: Token, value: string, set: (to: string) => void): TemplateResult {
    const label = `Pick ${token.name}`;
    if (token.type === 'color') {
      return html`<input
        type="color"
        class=${value ? '' : 'unset'}
        aria-label=${label}
        .value=${live(hexOf(value || token.value).slice(0, 7))}
        @input=${(event: Event) => set(valueIn(event))}
      />`;
    }
    const slider = SLIDERS[token.name];
    if (slider) {
      const unit = token.value.replace(/^[\d.]+/, '');
      return html`<input
        type="range"
        aria-label=${label}
        min=${slider[0]}
        max=${slider[1]}
        step=${slider[2]}
        .value=${live(`${parseFloat(value.endsWith(unit) ? value : token.value)}`)}
        @input=${(event: Event) => set(valueIn(event) + unit)}
      />`;
    }
    const options = Object.entries(SUGGESTIONS[token.type] ?? {});
    return html`<select aria-label=${label} @change=${(event: Event) => set(valueIn(event))}>
      <option value="" .selected=${live(!value)}>Default</option>
      <option hidden .selected=${live(!!value)}>Own</option>
      ${options.map(
        ([title, css]) =>
          html`<option value=${css} .selected=${live(css === value)}>${title}</option>`,
      )}
    </select>`;
  }

  #replace(brand: Brand): void {
    const before = this.#replaced ?? this.#brand;
    this.#change(brand);
    if (declarationsOf(before).length > 0) this.#replaced = before;
  }

  #change(brand: Brand): void {
    this.#brand = brand;
    this.#replaced = undefined;
    this.#isCopied = false;
    saveBrand(brand);
    this.requestUpdate();
  }

  readonly #copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(cssOf(this.#brand));
    this.#isCopied = true;
    this.requestUpdate();
  };
}

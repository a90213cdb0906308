import { LitElement, type CSSResultOrNative } from 'lit';

const addedStyles = new WeakMap<StyledElement, readonly CSSResultOrNative[]>();

/**
 * An element that keeps its styles in any document, such as an iframe's or a picture-in-picture
 * window's. Lit's own style sheets belong to the first, and no other may use them.
 */
export class StyledElement extends LitElement {
  adoptedCallback(): void {
    restyle(this);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    restyle(this);
    return root;
  }
}

/** Adds styles that have loaded on demand, after the element's own. Adding them again does nothing. */
export function addStyles(element: StyledElement, styles: readonly CSSResultOrNative[]): void {
  const added = addedStyles.get(element) ?? [];
  const missing = styles.filter((each) => !added.includes(each));
  if (!element.shadowRoot || missing.length === 0) return;
  addedStyles.set(element, [...added, ...missing]);
  adopt(element.shadowRoot, missing);
}

function restyle(element: StyledElement): void {
  const root = element.shadowRoot;
  if (!root) return;
  const { elementStyles } = element.constructor as typeof LitElement;
  root.adoptedStyleSheets = [];
  adopt(root, [...elementStyles, ...(addedStyles.get(element) ?? [])]);
}

function adopt(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const sheets = styles.map((style) => {
    const sheet = 'cssText' in style ? (style.styleSheet as CSSStyleSheet) : style;
    if (view === window) return sheet;
    const copy = new view.CSSStyleSheet();
    const rules = (): string => Array.from(sheet.cssRules, (rule) => rule.cssText).join('');
    copy.replaceSync('cssText' in style ? style.cssText : rules());
    return copy;
  });
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...sheets];
}

import { html, nothing, type TemplateResult } from 'lit';

const ICONS = {
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  chart: 'M4 5h16v14H4zm0 5h16M4 14.5h16M10 5v14',
  review: 'M3.5 7.5l2 2L9 5.5m4 2h7.5M4 14.5l4.5 4.5m0-4.5L4 19m9-2.5h7.5',
  close: 'M6 6l12 12m0-12L6 18',
};

interface Tool {
  readonly name: 'hint' | 'chart' | 'review';
  readonly label: string;
  readonly onPress: () => unknown;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly unavailable?: boolean;
}

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** One of the coach's buttons, in the corners of the felt. */
export const tool = (options: Tool): TemplateResult => html`
  <button
    type="button"
    class="tool"
    data-tool=${options.name}
    part=${options.name === 'hint' ? 'hint' : nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    aria-disabled=${options.unavailable ? 'true' : nothing}
    @click=${() => options.unavailable || options.onPress()}
  >
    ${icon(options.name)} ${options.label}
  </button>
`;

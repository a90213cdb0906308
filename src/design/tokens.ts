// The system tokens. The build makes `tokens.styles.ts`, the manifest's entries, `dist/tokens.json`
// and the manual's table from this list. No game imports it, so its words are never downloaded.

export interface Token {
  readonly name: `--fl-${string}`;
  readonly group: 'color' | 'type' | 'space' | 'shape' | 'motion';
  /** As the Design Tokens format names it. That format has no place for a `keyword`. */
  readonly type: 'color' | 'dimension' | 'duration' | 'fontFamily' | 'shadow' | 'keyword';
  readonly description: string;
  /** Its default, as CSS. With `unset` there is no one default, and this is a typical value. */
  readonly value: string;
  /** That value on a dark page, if it differs. */
  readonly dark?: string;
  /** What a game shows in its absence, in words. */
  readonly unset?: string;
  /** The frame resolves `--fl-x` into `--_x`, which falls back to this CSS, or with `true` to `value`. */
  readonly resolved?: string | true;
}

const PALETTE = [
  '#dc2350',
  '#ffd23f',
  '#087f8c',
  '#fff3dc',
  '#2b62d9',
  '#ff9f45',
  '#7a3fc4',
  '#a5e887',
];

export const TOKENS: readonly Token[] = [
  {
    name: '--fl-surface',
    group: 'color',
    type: 'color',
    description: 'The background, as a plain colour',
    value: '#f4f4f4',
    dark: '#1c1c1c',
    unset: 'The game’s',
  },
  {
    name: '--fl-text',
    group: 'color',
    type: 'color',
    description: 'Text on the surface',
    value: '#191919',
    dark: '#f4f4f4',
    unset: 'The game’s, or black or white on your surface',
  },
  {
    name: '--fl-accent',
    group: 'color',
    type: 'color',
    description: 'The main button, highlights and decoration',
    value: '#191919',
    dark: '#f4f4f4',
    unset: 'The game’s',
  },
  {
    name: '--fl-on-accent',
    group: 'color',
    type: 'color',
    description: 'Text on the accent',
    value: '#ffffff',
    dark: '#000000',
    unset: 'Black or white, whichever reads better',
    resolved: 'var(--_readable, var(--_surface))',
  },
  {
    name: '--fl-muted',
    group: 'color',
    type: 'color',
    description: 'Captions',
    value: '#494949',
    dark: '#c4c4c4',
    unset: 'A mix of text and surface',
    resolved: 'color-mix(in srgb, var(--_text) 78%, var(--_surface))',
  },
  {
    name: '--fl-line',
    group: 'color',
    type: 'color',
    description: 'Hairlines',
    value: '#19191929',
    dark: '#f4f4f429',
    unset: 'The text’s colour, mostly transparent',
    resolved: 'color-mix(in srgb, var(--_text) 16%, transparent)',
  },
  {
    name: '--fl-focus',
    group: 'color',
    type: 'color',
    description: 'The focus ring',
    value: '#191919',
    dark: '#f4f4f4',
    unset: 'The text’s colour',
    resolved: 'var(--_text)',
  },
  {
    name: '--fl-right',
    group: 'color',
    type: 'color',
    description: 'The marks of a right answer or play',
    value: '#0b7a45',
    unset: 'The game’s, usually green',
  },
  {
    name: '--fl-wrong',
    group: 'color',
    type: 'color',
    description: 'The marks of a mistake, and a form’s errors',
    value: '#c22f3c',
    unset: 'The game’s, usually red',
  },
  ...PALETTE.map((value, index): Token => ({
    name: `--fl-palette-${index + 1}`,
    group: 'color',
    type: 'color',
    description: 'The colours that tell slices, answers, markers and chips apart',
    value,
    unset: 'The game’s, or tones of your accent',
  })),
  {
    name: '--fl-font-family',
    group: 'type',
    type: 'fontFamily',
    description: 'The typeface',
    value: 'system-ui, sans-serif',
    unset: 'The page’s',
  },
  {
    name: '--fl-heading-font-family',
    group: 'type',
    type: 'fontFamily',
    description: 'The typeface of titles, questions, prizes and scores',
    value: 'system-ui, sans-serif',
    unset: 'That of the text',
  },
  {
    name: '--fl-font-size',
    group: 'type',
    type: 'dimension',
    description: 'Body text, and with it the whole game',
    value: '16px',
    unset: 'The reader’s, `medium`',
  },
  {
    name: '--fl-space',
    group: 'space',
    type: 'dimension',
    description: 'The unit of padding and gaps',
    value: '0.75em',
    resolved: true,
  },
  {
    name: '--fl-height',
    group: 'space',
    type: 'dimension',
    description: 'A game’s least height',
    value: '37.5em',
  },
  {
    name: '--fl-radius',
    group: 'shape',
    type: 'dimension',
    description: 'Corners. The frame’s are half as large again',
    value: '0.875em',
    resolved: true,
  },
  {
    name: '--fl-border-width',
    group: 'shape',
    type: 'dimension',
    description: 'The outline of the frame, buttons, fields, cards and panels',
    value: '1px',
    unset: '1 or 2 px',
  },
  {
    name: '--fl-shadow',
    group: 'shape',
    type: 'shadow',
    description: 'The `box-shadow` of buttons, cards and panels, or `none`',
    value: '0 0.2em 0.6em -0.2em #00000066',
    unset: 'Each one’s own',
  },
  {
    name: '--fl-scenery',
    group: 'shape',
    type: 'keyword',
    description: 'With `none`: no backdrops, glows or fireworks',
    value: 'none',
    unset: 'They show',
  },
  {
    name: '--fl-duration',
    group: 'motion',
    type: 'duration',
    description: 'How long the animation of a button or a mark takes',
    value: '200ms',
    resolved: true,
  },
];

import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    color: #1d1646;
    font-size: 13px;
  }

  * {
    box-sizing: border-box;
  }

  .tokens {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    align-content: start;
    gap: 1rem 2rem;
    padding: 1rem;
    overflow: auto;
  }

  .samples {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
  }

  .samples button {
    flex: 1;
    height: 2.5rem;
    border: 2px solid var(--fl-accent);
    border-radius: var(--fl-radius);
    background: var(--fl-surface);
    color: var(--fl-accent);
    font-family: var(--fl-heading-font-family, var(--fl-font-family, inherit));
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.25rem;
    font-size: 14px;
    font-weight: 800;
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 6.5rem;
    align-items: center;
    gap: 0 0.5rem;
    padding-block: 2px;
  }

  button,
  input,
  select {
    height: 1.75rem;
    margin: 0;
    padding: 0 0.5rem;
    border: 1px solid #c9c6da;
    border-radius: 0.375rem;
    background: #fff;
    color: inherit;
    font: inherit;
    text-overflow: ellipsis;
  }

  label,
  pre {
    font:
      12px/1.5 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  :focus-visible {
    outline: 2px solid #3b2aa8;
    outline-offset: 1px;
  }

  select,
  [type='range'] {
    width: 5rem;
    padding: 0;
    accent-color: #3b2aa8;
  }

  [type='color'] {
    width: 1.75rem;
    padding: 0;
    overflow: hidden;
    cursor: pointer;
  }

  ::-webkit-color-swatch-wrapper {
    padding: 0;
  }

  ::-webkit-color-swatch {
    border: 0;
  }

  .unset {
    background: linear-gradient(135deg, #fff 47%, #c9c6da 0 53%, #fff 0);
  }

  .unset::-webkit-color-swatch {
    opacity: 0;
  }

  .unset::-moz-color-swatch {
    opacity: 0;
  }

  [aria-invalid='true'] {
    border-color: #c22f3c;
  }

  .row p {
    grid-column: 1 / -1;
    margin: 0.25rem 0;
    color: #c22f3c;
    text-align: end;
  }

  button {
    padding-inline: 0.875rem;
    font-weight: 700;
    cursor: pointer;
  }

  button:disabled {
    opacity: 0.45;
    cursor: default;
  }

  .result {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding: 0.75rem 1rem;
    background: #1d1646;
    color: #f6f3ff;
  }

  pre {
    width: 100%;
    max-height: 16vh;
    margin: 0;
    overflow: auto;
    color-scheme: dark;
  }

  .result button {
    height: 2rem;
    border-color: #ffffff59;
    background: none;
  }

  .result .main {
    min-width: 8rem;
    border: 0;
    background: #ffd23f;
    color: #1d1646;
  }

  .result :focus-visible {
    outline-color: #fff;
  }
`;

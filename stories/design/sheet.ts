// A sheet is a story about the design system, and not a game to copy.
import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';

/** A sheet has no attributes, events or code to show. */
export const SHEET = {
  controls: { disable: true },
  actions: { disable: true },
  docs: { codePanel: false },
};

/** Text in which backticks mark code. */
export const withCode = (text = ''): unknown[] =>
  text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

export const section = (title: string, lead: string, content: unknown): unknown => html`
  <h2 lang="en">${title}</h2>
  <p lang="en">${withCode(lead)}</p>
  ${content}
`;

export const sheet = (title: string, lead: string, content: () => unknown): StoryObj => ({
  parameters: SHEET,
  render: () => html`
    <article class="sheet">
      <h1 lang="en">${title}</h1>
      <p lang="en">${withCode(lead)}</p>
      ${content()}
    </article>
  `,
});

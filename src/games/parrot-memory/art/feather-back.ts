import { html } from 'lit';

/** The back of a card: a feather on a ground of feathers. */
export const featherBack = html`
  <span class="pattern true-colors" part="card-back">
    <svg part="card-emblem" viewBox="0 0 40 40">
      <path d="M31 8C17 8 10 17 12 26L22 16 9 32l1 1 5-5q7 1 11-5l-5-1 7-2q3-5 3-12" />
    </svg>
  </span>
`;

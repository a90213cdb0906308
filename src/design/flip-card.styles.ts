import { css } from 'lit';

export const flipCardStyles = css`
  :host {
    --_turn: var(--fl-flip-duration);

    display: inline-grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  :host([hidden]) {
    display: none;
  }

  ::slotted(*) {
    grid-area: 1 / 1;
    box-sizing: border-box;
  }

  ::slotted(img),
  ::slotted(svg) {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  @media (prefers-reduced-motion: reduce) {
    .flip > * {
      transition: none;
    }
  }
`;

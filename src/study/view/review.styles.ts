import { css } from 'lit';

export const reviewStyles = css`
  .review {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    height: 100%;
    padding: clamp(0.5em, 2.5cqi, 1em);
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  /* The ending is the box there, and scrolls as a whole. */
  .ending .review {
    height: auto;
    padding: 2px;
    border: 0;
    background: none;
  }

  /* Automatic margins centre a short list, and still let a long one scroll from its top. */
  .review::before,
  .review::after {
    content: '';
    margin: -0.5em 0 auto;
  }

  .review h3 {
    margin: 0;
    font-size: 1.05em;
    font-weight: 800;
    text-align: start;
  }

  .review ul + h3 {
    margin-top: 0.5em;
  }

  .review ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.45em 0.9em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .review li {
    display: flex;
    flex-wrap: wrap;
    border: var(--fl-border-width, 1px) solid color-mix(in srgb, var(--_back) 45%, var(--_paper));
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_paper);
    color: var(--_ink);
  }

  .hard li {
    border-color: var(--_accent);
    box-shadow: 0 0 0 2px var(--_accent);
  }

  .side {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-width: 0;
    min-height: 2.75em;
    padding: 0.3em 0.5em;
    border-radius: inherit;
  }

  .side + .side {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
    background: var(--_second-paper);
  }

  .review li > p {
    flex-basis: 100%;
    padding: 0.3em 0.6em;
    border-top: 1px solid var(--_line);
    font-size: max(12px, 0.8125em);
  }

  @media (hover: hover) {
    button.side:hover {
      text-decoration: underline;
    }
  }

  .review .face {
    height: auto;
  }

  .review .face img,
  .review .speaker {
    flex: none;
    height: 3em;
  }

  .review .speaker {
    height: 2em;
  }

  .review .caption {
    container-type: normal;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
  }

  .review .caption > * {
    font-size: max(12px, 0.95em);
    font-weight: 600;
  }

  .review .caption > .brief {
    font-size: 1.4em;
  }
`;

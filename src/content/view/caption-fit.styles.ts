import { css } from 'lit';

/** Goes with `fitCaptions`. */
export const captionFitStyles = css`
  .measured > * {
    max-width: 100%;
    min-width: 0;
    overflow-wrap: normal;
  }

  .hyphenated > * {
    -webkit-hyphens: auto;
    hyphens: auto;
  }

  .clipped {
    align-content: center;
    font-size: 12px;
  }

  .clipped > * {
    max-height: calc(var(--_lines) * 1.15em);
    overflow: hidden;
  }

  .clipped::after {
    content: '•••';
    line-height: 0.55;
    letter-spacing: 0.1em;
  }

  .caption math {
    padding-block: 0.1em;
  }

  .caption :is(sub, sup) {
    line-height: 0;
  }

  /* Room for a raised or lowered figure, which is otherwise outside its line. */
  .caption > * > span {
    display: block;
    padding-block: 0.15em;
  }

  .caption :is(sub, sup, rt) {
    font-size: max(12px, 0.62em);
  }
`;

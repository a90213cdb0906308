import { css } from 'lit';
import { captionFitStyles } from '../../../content/view/caption-fit.styles.js';

export const legibilityStyles = css`
  ${captionFitStyles}

  .enlarged {
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    max-width: 34em;
    width: 100%;
    height: clamp(min(48%, 12em), var(--_length) * 0.04em, 100%);
    margin: auto;
    padding: 0.7em 1.9em 0.7em 0.9em;
    border: var(--fl-border-width, 2px) solid var(--_back);
    border-radius: var(--_radius);
    background: var(--_paper);
    box-shadow: var(--fl-shadow, 0 0.4em 2em #0006);
    color: var(--_ink);
    cursor: pointer;
    animation: enlarge 250ms var(--_ease);
  }

  .enlarged[data-above] {
    inset: 0 0 auto;
  }

  .enlarged::after {
    content: '×';
    position: absolute;
    top: 0.1em;
    right: 0.3em;
    font-size: 1.5em;
    line-height: 1;
  }

  .enlarged .caption > * {
    font-weight: 600;
  }

  /* In the smallest boxes, even the whole table may not hold the longest text. */
  .enlarged .clipped {
    align-content: start;
    overflow-y: auto;
  }

  .enlarged .clipped > * {
    max-height: none;
  }

  .enlarged .clipped::after {
    content: none;
  }

  @keyframes enlarge {
    from {
      transform: scale(0.8);
      opacity: 0;
    }
  }
`;

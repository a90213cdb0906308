import { css } from 'lit';
import { faceStyles } from '../../../content/view/face.styles.js';

/** An author's faces and backs, and the review of their pairs. */
export const ownDeckStyles = css`
  ${faceStyles}

  /* The second card of an unlike pair is tinted, and its edge is darker. */
  .second {
    border-color: var(--_back);
    background: var(--_second-paper);
  }

  .own-back {
    border-width: calc(0.05em + 1px);
    font-size: 0.4em;
  }

  .own-back > :not(.face) {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    margin: 0;
  }

  .own-back img {
    max-width: 100%;
    object-fit: cover;
  }

  @supports (color: oklch(from red l c calc(h + 1))) {
    .own-back {
      color: lch(from var(--_back) clamp(0, (60 - l) * 1000, 100) 0 0);
    }
  }

  /* The review comes once the cards have had their cheer. */
  .reviewing {
    position: absolute;
    inset: -4px;
    z-index: 1;
    animation: review 400ms 1400ms backwards;
  }

  @keyframes review {
    from {
      opacity: 0;
    }
  }
`;

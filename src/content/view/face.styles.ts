import { css } from 'lit';

/** Goes with `FaceView`. A face fills its parent, which needs a size of its own. */
export const faceStyles = css`
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
  }

  .face img {
    flex: 5 0 0;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }

  .speaker {
    width: 60%;
    height: 60%;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .caption {
    container-type: size;
    display: grid;
    flex: 2 0 0;
    place-items: center;
    overflow: hidden;
  }

  .caption[data-wordy] {
    flex-grow: 5;
  }

  /* A picture that comes promptly is never seen to replace its name. */
  .pictured .caption {
    position: absolute;
    inset: 0;
    animation: stand-in 300ms step-end;
  }

  @keyframes stand-in {
    from {
      opacity: 0;
    }
  }

  /*
   * As large as the box's area allows, and small enough for the longest word to stay whole, unless
   * that would be too small to read. The sum is a low estimate of the side of a square of that area.
   */
  .caption > * {
    font-size: min(
      (2cqmin + 1cqmax) / 3 * var(--_fill),
      max(94cqi / var(--_word), 10px),
      var(--_largest, 30cqi),
      72cqb
    );
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  /* A lone emoji or number may fill the box, but words look best at much the same size. */
  .brief {
    --_largest: 80cqi;
  }
`;

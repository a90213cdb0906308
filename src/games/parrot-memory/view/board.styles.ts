import { css } from 'lit';
import { short } from '../../../design/layouts.js';

/** Lays the cards out in the columns and at the size that `BoardLayout` has chosen. */
export const boardStyles = css`
  /* The game grows until the board fits, or the viewport stops it. Then the stage alone gives way. */
  .stage {
    display: flex;
    flex: 1 10000 max(14em, var(--_needed, 0px));
    flex-direction: column;
    gap: calc(var(--_space) * 0.667);
    min-height: 0;
    overflow: visible;
  }

  [data-fit='box'] .stage {
    flex-basis: 0px;
  }

  ${short(css`
    .stage {
      gap: calc(var(--_space) * 0.4);
    }
  `)}

  .table {
    position: relative;
    flex: 1;
  }

  .board,
  .fan {
    container-type: size;
    position: absolute;
    inset: 0;
    display: grid;
  }

  /* The padding is room for a focus ring, and for the fading edge that says there is more. */
  .board.scrolls-inside {
    --_fade: linear-gradient(to top, transparent, #000 1.5em);

    padding: 5px 5px 1.5em;
    -webkit-mask: var(--_fade);
    mask: var(--_fade);
    overflow: hidden scroll;
    scroll-padding: 1.5em;
  }

  .board.scrolls-sideways {
    overflow-x: scroll;
  }

  /* Until the next layout, a board that has been narrowed narrows its cards. */
  .cards {
    --_width: min(
      var(--_card),
      max(36px, (100cqi + var(--_gap) - 1px) / var(--_columns) - var(--_gap))
    );

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_gap);
    width: calc((var(--_width) + var(--_gap)) * var(--_columns) - var(--_gap) + 1px);
    margin: auto;
  }

  .cards .card {
    width: var(--_width);
    height: var(--_height);
  }
`;

import { css } from 'lit';

/** Fits the cards to the stage, in the columns that `boardLayout` gives for its shape. */
export const boardStyles = css`
  .table {
    position: relative;
    display: grid;
  }

  /* A stage that is measured and then stretched would restyle every card twice, at each move. */
  .stage:has(.fitted, .fan) {
    flex-basis: 0px;
    grid-template-rows: minmax(0, 1fr);
    min-height: 14em;
  }

  .fitted,
  .fan {
    container-type: size;
    position: absolute;
    inset: 0;
  }

  /* Words and photographs want width more than parrots do. */
  .own {
    --_widest: 1.25;
  }

  .board {
    display: grid;
    align-items: center;
  }

  .fitted .cards {
    --_columns: var(--_tall);
    --_rows: round(up, var(--_count) / var(--_columns), 1);
    --_gap: clamp(6px, 2cqi, 0.9em);
    --_room: calc((100cqb + var(--_gap)) / var(--_rows) - var(--_gap));
    --_width: min(
      (100cqi + var(--_gap) - 1px) / var(--_columns) - var(--_gap),
      var(--_room) * var(--_widest, 0.9),
      13em
    );

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    justify-self: center;
    gap: var(--_gap);
    width: calc((var(--_width) + var(--_gap)) * var(--_columns) - var(--_gap) + 1px);
  }

  @container (min-aspect-ratio: 0.92) {
    .fitted .cards {
      --_columns: var(--_square);
    }
  }

  @container (min-aspect-ratio: 1.5) {
    .fitted .cards {
      --_columns: var(--_wide);
    }
  }

  @container (min-aspect-ratio: 2.2) {
    .fitted .cards {
      --_columns: var(--_wider);
    }
  }

  .fitted .card {
    width: var(--_width);
    height: min(var(--_room), var(--_width) * 1.3);
  }

  .flowing .cards {
    --_width: max(3.6em, (15em + 30cqi) / sqrt(var(--_count)));

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--_width), 1fr));
    gap: 6px;
  }

  .flowing .card {
    aspect-ratio: 1;
  }
`;

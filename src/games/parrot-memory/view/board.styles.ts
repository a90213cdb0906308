import { css } from 'lit';

/** Where the cards lie: on the board, and in the first screen's fan. */
export const boardStyles = css`
  .fitted,
  .fan {
    container-type: size;
    min-height: 14em;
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
      var(--_room) * 0.9,
      13em
    );

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    justify-self: center;
    gap: var(--_gap);
    width: calc((var(--_width) + var(--_gap)) * var(--_columns) - var(--_gap) + 1px);
  }

  @container (min-aspect-ratio: 1.05) {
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

  .fan {
    --_width: min(44cqi, 56cqb);
    --_reach: 1.7;
    --_step: 23cqi;
    --_bend: 11deg;

    display: grid;
    place-items: center;
    overflow-x: clip;
    direction: ltr;
  }

  .fan .card {
    grid-area: 1 / 1;
    display: grid;
    grid-template: 100% / 100%;
    width: var(--_width);
    height: calc(var(--_width) * 1.3);
    transform: translate(
        calc(var(--_place) * var(--_step)),
        calc(var(--_place) * var(--_place) * var(--_drop) - 5cqb)
      )
      rotate(calc(var(--_place) * var(--_bend))) scale(var(--_scale, 1));
    animation: spread 700ms var(--_ease);
  }

  .fan .card {
    --_drop: 1cqb;
  }

  .end {
    --_place: var(--_reach);
  }

  .end:first-child {
    --_place: calc(-1 * var(--_reach));
  }

  @keyframes spread {
    from {
      transform: none;
    }
  }
`;

import { css } from 'lit';

/** All is in ems, which are 4 mm on paper and smaller in a preview. Only lines and letters take ink. */
export const paperStyles = css`
  * {
    box-sizing: border-box;
    min-width: 0;
    margin: 0;
    padding: 0;
  }

  .paper {
    --rule: 0.06em solid #000;

    color: #000;
    color-scheme: only light;
    font:
      4mm / 1.3 system-ui,
      sans-serif;
    overflow-wrap: break-word;
  }

  article + article {
    break-before: page;
  }

  ol {
    list-style: none;
  }

  li,
  tr,
  svg {
    break-inside: avoid;
  }

  header {
    display: flex;
    align-items: start;
    gap: 1em;
    margin-bottom: 0.8em;
    break-after: avoid;
  }

  header > div {
    flex: 1;
  }

  h1 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    font-size: 1.7em;
    line-height: 1.15;
  }

  .version {
    flex: none;
    padding: 0.15em 0.5em;
    border: 0.1em solid;
    border-radius: 0.3em;
    font-size: 0.7em;
  }

  .brief {
    align-items: center;
    justify-content: space-between;
    height: 2.6em;
    margin-bottom: 0.6em;
  }

  .brief h1 {
    font-size: 1.15em;
  }

  .brief h1 bdi {
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .brief > b {
    flex: none;
    font-size: 1.15em;
  }

  .blanks,
  .blank {
    display: flex;
    align-items: end;
    gap: 0.5em;
  }

  .blanks {
    gap: 1.2em;
    margin-top: 0.5em;
  }

  .blank {
    flex: 0 0 20em;
    white-space: nowrap;
  }

  .blanks .blank {
    flex: 5 1 0;
  }

  .blanks .blank + .blank {
    flex-grow: 2;
    min-width: 8em;
  }

  .line {
    display: block;
    flex: 1;
    height: 2.3em;
    border-bottom: var(--rule);
  }

  .score {
    flex: none;
    padding: 0.4em 0.5em 0.4em 2.2em;
    border: var(--rule);
    border-radius: 0.4em;
  }

  .task {
    margin-top: 1em;
    padding-top: 0.6em;
    border-top: 0.2em solid;
    font-weight: 600;
  }

  figure {
    flex: none;
    text-align: center;
  }

  figcaption {
    font-size: 0.75em;
  }

  .qr {
    display: block;
    margin: auto;
    shape-rendering: crispEdges;
  }

  .number {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }

  .side img {
    width: 6em;
    max-width: 100%;
    height: 4.4em;
    margin-inline-end: 0.5em;
    object-fit: contain;
    vertical-align: middle;
  }

  /* Text in the other direction that runs over several lines keeps to its own edge. */
  .side bdi {
    display: inline-block;
    max-width: 100%;
    vertical-align: top;
  }

  .box,
  .letter {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border: var(--rule);
    border-radius: 0.25em;
  }

  .letter {
    border-radius: 50%;
    font-size: 0.8em;
    font-weight: 700;
  }

  .matching {
    padding-block: 0.5em;
    break-inside: avoid;
  }

  .matching + .matching {
    border-top: var(--rule);
  }

  .matching:first-of-type {
    break-inside: auto;
  }

  .matching li {
    display: grid;
    grid-template-columns: 1.6em 1.8em var(--prompts) 1.5em var(--answers);
    align-items: center;
    gap: 0.7em;
    padding-block: 0.25em;
  }

  .written li {
    display: grid;
    grid-template-columns: 1.6em var(--prompts) calc(50% + 1em);
    align-items: end;
    gap: 0.7em;
  }

  @supports selector(:has(a)) {
    .written li:has(.line + .line) {
      grid-template-columns: 1.6em var(--prompts) var(--answers);
      padding-bottom: 0.6em;
    }

    .written li:has(.line + .line) > :not(:last-child) {
      align-self: start;
      padding-top: 1.1em;
    }
  }

  .written li > :not(:last-child) {
    padding-top: 0.4em;
  }

  @supports selector(:has(a)) {
    .written li:has(img) {
      align-items: center;
    }

    .choice > li:has(img) {
      padding-block: 0.7em;
    }
  }

  .choice > li {
    display: grid;
    grid-template-columns: 1.6em 1fr;
    gap: 0.25em 0.7em;
    padding-block: 0.5em;
  }

  .choice ol {
    display: grid;
    grid-column: 2;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 0.25em 0.7em;
  }

  .choice ol li {
    display: flex;
    gap: 0.45em;
  }

  .key {
    width: 100%;
    border-collapse: collapse;
  }

  .key :is(td, th) {
    padding: 0.3em 0.5em;
    border-top: 0.04em solid #888;
    text-align: start;
  }

  .key :is(.number, th) {
    width: 2.4em;
    white-space: nowrap;
  }

  .key img {
    height: 2.4em;
  }

  .grid {
    display: block;
    max-width: 100%;
    margin: 0 auto 1.2em;
    direction: ltr;
    text-rendering: geometricPrecision;
  }

  .grid rect {
    fill: none;
    stroke: #000;
    stroke-width: 1.3;
  }

  .grid .hole {
    fill: #888;
  }

  .grid text {
    font-size: 21px;
    font-weight: 600;
    text-anchor: middle;
  }

  .grid .cluster {
    font-size: 16px;
  }

  .grid .start {
    font-size: 12px;
    font-weight: 400;
  }

  .clues {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1.5em;
  }

  h2 {
    margin-bottom: 0.3em;
    border-bottom: var(--rule);
    font-size: 1em;
    break-after: avoid;
  }

  :is(.clues, .words) li {
    display: grid;
    grid-template-columns: 1.3em 1fr;
    gap: 0.4em;
    padding-block: 0.1em;
    font-size: 0.92em;
  }

  :is(.clues, .words) .side bdi {
    display: inline;
  }

  :is(.clues, .words) img {
    height: 2.8em;
  }

  .words .box {
    width: 0.9em;
    height: 0.9em;
    margin-top: 0.2em;
  }

  .lengths {
    white-space: nowrap;
  }

  .cards {
    display: grid;
    grid-auto-rows: var(--height);
    grid-template-columns: repeat(var(--columns), var(--width));
    justify-content: center;
    direction: ltr;
  }

  .backs {
    direction: rtl;
  }

  /* Only the fronts have lines to cut along, as no printer puts both sides in quite one place. */
  .card {
    display: grid;
    place-content: center;
    overflow: hidden;
    text-align: center;
  }

  .fronts .card {
    margin: -0.03em;
    border: 0.06em solid #777;
  }

  .card .side {
    padding: 0.3em;
  }

  .card bdi {
    font-size: var(--size);
    line-height: 1.2;
  }

  .card img {
    display: block;
    width: calc(var(--width) - 2em);
    height: calc(var(--height) - 2em);
    margin: auto;
  }

  .card img:not(:last-child) {
    height: calc(var(--height) - 4.5em);
  }

  @media screen {
    .paper {
      display: grid;
      gap: 2em;
      font-size: calc(100cqi / 52.5);
    }

    article {
      min-height: 74em;
      padding: 3em;
      background: #fff;
      box-shadow: 0 1px 4px #0003;
    }
  }
`;

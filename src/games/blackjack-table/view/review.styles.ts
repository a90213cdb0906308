import { css } from 'lit';

export const reviewStyles = css`
  .review {
    display: grid;
    gap: 0.6em;
    padding-block: 0.75em;
  }

  [part~='practise'] {
    justify-self: center;
  }

  .review .score {
    font-size: 1.125em;
    font-weight: 800;
  }

  .review ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 0.5em;
    margin: 0;
    padding: 0;
  }

  .review li {
    display: grid;
    align-content: start;
    gap: 0.35em;
    padding: 0.7em 0.8em;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_tint);
    font-size: 0.875em;
    text-align: start;
  }

  .situation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.6em;
    font-size: 1.15em;
  }

  .small-cards {
    display: flex;
    flex: none;
    gap: 0.1em;
    height: 2.5em;
  }

  .small-cards .card-art {
    width: auto;
    height: 100%;
  }

  .times {
    margin-inline-start: auto;
    padding: 0.1em 0.5em;
    border-radius: var(--_radius);
    background: var(--_bad);
    color: var(--_on-wrong, var(--_on-mark));
    font-size: 0.8em;
    font-weight: 800;
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
  }

  .faultless::before {
    content: '✓';
    content: '✓' / '';
    display: block;
    width: 1.6em;
    margin: 0.4em auto 0.3em;
    border-radius: 50%;
    background: var(--_good);
    color: var(--_on-right, var(--_on-mark));
    font-size: 2.5em;
    line-height: 1.6;
  }

  .footnote {
    color: var(--_muted);
    font-size: 0.875em;
  }
`;

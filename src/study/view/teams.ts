import { html, nothing, type TemplateResult } from 'lit';
import type { Params } from '../../language/messages.js';
import type { texts } from '../../locales/en/teams.js';
import { leaders, playerNames, type Players } from '../rules/players.js';

export { teamStyles } from './teams.styles.js';

/** The contest between the players, as it is shown. */
export interface Standings {
  readonly players: Players | null;
  readonly scores: readonly number[];
  /** The scores of all the boards, while there are earlier ones to add. */
  readonly totals?: readonly number[];
  /** The player to move; none once the contest is decided. */
  readonly turn?: number;
}

/** Shows and tells whose turn it is, the scores and who has won. */
export class Teams {
  constructor(
    readonly standings: () => Standings,
    private readonly text: (key: keyof typeof texts, params?: Params) => string,
    private readonly language: () => string,
  ) {}

  get names(): readonly string[] {
    const { players } = this.standings();
    return playerNames(players).map((name, index) =>
      typeof players === 'number' ? this.text('playerName', { number: index + 1 }) : name,
    );
  }

  renderScores(): TemplateResult {
    const { scores, totals, turn } = this.standings();
    const winners = turn === undefined ? leaders(scores) : [];
    const players = this.names.map((name, player) => {
      const mark = player === turn ? 'current' : winners.includes(player) ? 'winner' : '';
      const inAll = totals && this.text('inAll', { count: totals[player] ?? 0 });
      return html`
        <li
          class="player ${mark}"
          part="player ${mark && `player-${mark}`}"
          aria-current=${player === turn ? 'true' : nothing}
        >
          <span class="name" dir="auto">${name}</span>
          <b>${scores[player]}</b>
          ${inAll ? html`<small>${inAll}</small>` : nothing}
          ${mark === 'winner' ? html`<i class="star" part="star"></i>` : nothing}
        </li>
      `;
    });
    return html`
      <ol
        class="players"
        part="players"
        aria-label=${this.text('scores')}
        data-count=${players.length}
      >
        ${players}
      </ol>
    `;
  }

  describeWinners(): string {
    const { names } = this;
    const winners = leaders(this.standings().scores).map((player) => names[player] ?? '');
    const name = new Intl.ListFormat(this.language()).format(winners);
    return this.text(winners.length > 1 ? 'tie' : 'winner', { name });
  }

  /** The winners and the score, as the ending shows them. It has room for two scores, or the best. */
  describeEnding(): { headline: string; figure: string | number } {
    const { scores } = this.standings();
    const figure = scores.length === 2 ? scores.join('–') : Math.max(...scores);
    return { headline: this.describeWinners(), figure };
  }

  /** @param describe Words one player's score. */
  describeScores(describe: (score: { name: string; count: number }) => string): string {
    const { scores } = this.standings();
    return this.names
      .map((name, player) => describe({ name, count: scores[player] ?? 0 }))
      .join(', ');
  }
}

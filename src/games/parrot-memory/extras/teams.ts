import { html, nothing, type TemplateResult } from 'lit';
import type { MemoryController } from '../controller.js';
import { leaders, playerNames } from '../rules/players.js';
import { total } from '../rules/table.js';
import type { Wording } from '../view/text.js';

/** The contest between the players, as it is shown. */
interface Standings {
  readonly names: readonly string[];
  /** The pairs that count now: those of the board, or of all the boards once the game is finished. */
  readonly scores: readonly number[];
  /** The pairs of all the boards, while there are earlier ones to add. */
  readonly totals: readonly number[] | undefined;
  /** The player to move, or whose wrong pair is still up; none once the board is cleared. */
  readonly turn: number | undefined;
}

/** Shows and tells whose turn it is, the scores and who has won. */
export class Teams {
  constructor(
    private readonly game: MemoryController,
    private readonly text: Wording,
    private readonly language: () => string,
  ) {}

  renderScores(): TemplateResult {
    const { names, scores, totals, turn } = this.#standings();
    const winners = turn === undefined ? leaders(scores) : [];
    const players = names.map((name, player) => {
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
        data-count=${names.length}
      >
        ${players}
      </ol>
    `;
  }

  /** Calls the player to move, or the winners. A change of score is told to those who can't see it. */
  renderStatus(): TemplateResult {
    const { names, turn } = this.#standings();
    const scores = html`<span class="unseen">${this.describeScores()}</span>`;
    if (turn === undefined) return html`<b class="won">${this.describeWinners()}</b> ${scores}`;
    if (this.game.showing) return html`<b class="call">${this.text('miss')}</b>`;
    const hasMatched = this.game.turned.length === 2;
    const call = this.text(hasMatched ? 'goAgain' : 'turn', { name: names[turn] ?? '' });
    return html`<b class="call">${call}</b> ${hasMatched ? scores : nothing}`;
  }

  describeWinners(): string {
    const { names, scores } = this.#standings();
    const winners = leaders(scores).map((player) => names[player] ?? '');
    const name = new Intl.ListFormat(this.language()).format(winners);
    return this.text(winners.length > 1 ? 'tie' : 'winner', { name });
  }

  describeScores(): string {
    const { names, scores } = this.#standings();
    return names
      .map((name, player) => this.text('pairsFound', { name, count: scores[player] ?? 0 }))
      .join(', ');
  }

  #standings(): Standings {
    const { game, options, finished } = this.game.synced().match;
    const { players = null } = options;
    const names = playerNames(players).map((name, index) =>
      typeof players === 'number' ? this.text('playerName', { number: index + 1 }) : name,
    );
    const totals = total(game).scores;
    const lastToMove = (game.turn + names.length - 1) % names.length;
    return {
      names,
      scores: finished ? totals : game.scores,
      totals: game.earlier.dealt.length && !finished ? totals : undefined,
      turn: game.phase === 'over' ? undefined : this.game.showing ? lastToMove : game.turn,
    };
  }
}

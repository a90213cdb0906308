import { html, nothing, type TemplateResult } from 'lit';
import { Teams, type Standings } from '../../../study/view/teams.js';
import type { MemoryController } from '../controller.js';
import { total } from '../rules/table.js';
import type { MemoryWording } from './texts.js';

/** A board's pairs count until the game is finished. A player's turn lasts while their miss is up. */
function standingsOf(controller: MemoryController): Standings {
  const { game, options, finished } = controller.match;
  const totals = total(game).scores;
  const lastToMove = (game.turn + totals.length - 1) % totals.length;
  return {
    players: options.players ?? null,
    scores: finished ? totals : game.scores,
    totals: game.earlier.dealt.length && !finished ? totals : undefined,
    turn: game.phase === 'over' ? undefined : controller.showing ? lastToMove : game.turn,
  };
}

export class MemoryTeams extends Teams {
  constructor(
    private readonly game: MemoryController,
    private readonly wording: MemoryWording,
    language: () => string,
  ) {
    super(() => standingsOf(game), wording, language);
  }

  /** Calls the player to move, or the winners. A change of score is told to those who can't see it. */
  renderStatus(): TemplateResult {
    const { turn } = this.standings();
    const scores = html`<span class="unseen">${this.describeScores()}</span>`;
    if (turn === undefined) return html`<b class="won">${this.describeWinners()}</b> ${scores}`;
    if (this.game.showing) return html`<b class="call">${this.wording('miss')}</b>`;
    const hasMatched = this.game.turned.length === 2;
    const call = this.wording(hasMatched ? 'goAgain' : 'turn', { name: this.names[turn] ?? '' });
    return html`<b class="call">${call}</b> ${hasMatched ? scores : nothing}`;
  }

  override describeScores(): string {
    return super.describeScores((score) => this.wording('pairsFound', score));
  }
}

import { nothing } from 'lit';
import { button } from '../../../design/button.js';
import { readout } from '../../../design/readout.js';
import { listLength } from '../rules/drill.js';
import type { BlackjackState } from '../store.js';
import { asLines, playsAt, printedRules } from './house-rules.js';
import { TableView, type ShownHand, type ViewHost } from './table-view.js';

/** The table as flash cards: a hand, a question and a verdict, with no bets. */
export class DrillView extends TableView {
  constructor(
    host: ViewHost,
    private readonly openReview: () => unknown,
  ) {
    super(host);
  }

  /** With `rounds`, the frame counts them itself. */
  override renderProgress({ round }: BlackjackState): unknown {
    const { match } = this.game;
    if (match.options.rounds) return nothing;
    const rounds = listLength(match.options);
    const shown = round || 1;
    const count = rounds ? this.text('roundOf', { round: shown, rounds }) : shown;
    return readout(this.text('round'), count, 'round');
  }

  override renderReadouts(): unknown {
    return nothing;
  }

  /** No hand is played out, so the hole card stays down and nobody wins. */
  override renderFelt(state: BlackjackState, note: unknown): unknown {
    const hands = state.hands.map((hand) => ({ ...hand, outcome: null }));
    const phase = state.phase === 'over' ? 'playing' : state.phase;
    return super.renderFelt({ ...state, hands, phase }, note);
  }

  override renderControls(state: BlackjackState): unknown {
    if (state.phase === 'playing') {
      const buttons = playsAt(this.game.values).map((play) => this.action(play, play === 'hit'));
      return this.prompt('plays', buttons);
    }
    if (state.round === 0) {
      return this.prompt('start', this.action('startDrill', true, { type: 'deal' }));
    }
    return this.prompt('next', [
      this.action('nextHand', true, { type: 'deal' }),
      button({ label: this.text('review'), onPress: this.openReview }),
    ]);
  }

  override report({ phase, hands }: BlackjackState): string {
    if (phase === 'playing' || this.game.done) return '';
    if (phase !== 'over') return this.text('drillWelcome');
    return this.text(hands[0]?.outcome === 'win' ? 'drillRight' : 'drillWrong');
  }

  override question({ phase, hands, finished }: BlackjackState): string {
    if (finished) return '';
    if (phase === 'playing') return this.text('askDrill');
    const willReturn = hands[0]?.outcome === 'loss' && !listLength(this.game.values);
    return phase === 'over' && willReturn ? this.text('drillReturns') : '';
  }

  protected override rulesToPrint(): string[] {
    const { dealer, doubling, shoe, surrender } = printedRules(this.game.values, this.text);
    return asLines([[this.text('drillMotto')], [dealer, doubling], [shoe, surrender]]);
  }

  protected override remarkOn({ soft, cards }: ShownHand): string {
    return soft && cards[1] ? this.text('soft') : '';
  }
}

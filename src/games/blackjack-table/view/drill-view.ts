import { nothing } from 'lit';
import { button } from '../../../design/button.js';
import { readout } from '../../../design/readout.js';
import { listLength, type DrillTable } from '../rules/drill.js';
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
  override renderProgress({ round, practice }: BlackjackState): unknown {
    const { match } = this.game;
    if (practice) {
      const count = this.text('roundOf', { round: practice.right, rounds: practice.total });
      return readout(this.text('practice'), count, 'round');
    }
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
    // No round begins in practice, yet each hand's cards must slide in.
    const round = state.practice
      ? this.game.match.moves.findLastIndex(({ type }) => type === 'deal')
      : state.round;
    return super.renderFelt({ ...state, hands, phase, round }, note);
  }

  /** The ending's offer, if any hand was missed. */
  renderPractise(primary: boolean): unknown {
    const count = (this.game.match.game as DrillTable).misses.size;
    const label = this.text('practise', { count });
    const onPress = (): boolean => this.game.practise();
    return count ? button({ label, onPress, primary, part: 'practise' }) : nothing;
  }

  override renderControls(state: BlackjackState): unknown {
    if (state.phase === 'playing') {
      const buttons = playsAt(this.game.values).map((play) => this.action(play, play === 'hit'));
      return this.prompt('plays', buttons);
    }
    if (state.round === 0) {
      return this.prompt('start', this.action('startDrill', true, { type: 'deal' }));
    }
    if (state.practice && state.practice.right === state.practice.total) {
      return this.prompt('end', this.action('endPractice', true, { type: 'stopPractice' }));
    }
    return this.prompt('next', [
      this.action('nextHand', true, { type: 'deal' }),
      state.practice
        ? this.action('stopPractice')
        : button({ label: this.text('review'), onPress: this.openReview }),
    ]);
  }

  override report({ phase, hands, practice }: BlackjackState): string {
    if (phase === 'playing' || (this.game.done && !practice)) return '';
    if (phase !== 'over') return this.text('drillWelcome');
    return this.text(hands[0]?.outcome === 'win' ? 'drillRight' : 'drillWrong');
  }

  override question({ phase, hands, finished, practice }: BlackjackState): string {
    if (finished && !practice) return '';
    if (phase === 'playing') return this.text('askDrill');
    const willReturn = hands[0]?.outcome === 'loss' && (practice || !listLength(this.game.values));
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

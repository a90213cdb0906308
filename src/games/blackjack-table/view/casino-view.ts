import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../../language/messages.js';
import { button } from '../../../design/button.js';
import { readout } from '../../../design/readout.js';
import type { BlackjackState } from '../store.js';
import type { Seat } from '../steps.js';
import type { BlackjackCasinoView } from '../rules/types.js';
import { BetSlip } from './bet-slip.js';
import { asLines, playsAt, printedRules } from './house-rules.js';
import { TableView, type ShownHand } from './table-view.js';

type CasinoState = BlackjackState & BlackjackCasinoView;

const HAND_OUTCOMES = { win: 'handWon', loss: 'handLost', tie: 'handTied' } as const;

/** Adds chips, bets and the casino's further moves to the table. */
export class CasinoView extends TableView {
  readonly #slip = new BetSlip(this.game);

  override renderReadouts(state: CasinoState): unknown {
    const chips = readout(this.text('chips'), this.#format(state.chips), 'chips');
    return [chips, super.renderReadouts(state)];
  }

  override renderFelt(state: CasinoState, note: unknown): unknown {
    return [super.renderFelt(state, note), this.#renderRack(state)];
  }

  override renderControls(state: CasinoState): unknown {
    if (this.#asksInsurance(state)) {
      return this.prompt('insure', [
        this.action('insure', false, { type: 'insure', yes: true }),
        this.action('decline', true, { type: 'insure', yes: false }),
      ]);
    }
    if (state.phase === 'playing') {
      const buttons = playsAt(this.game.values).map((play) => this.action(play, play === 'hit'));
      return this.prompt('plays', buttons);
    }
    if (state.broke) {
      const onPress = (): void => this.game.restart();
      return this.prompt(
        'broke',
        button({ label: this.text('freshStart'), primary: true, onPress }),
      );
    }
    const { bet } = this.#slip;
    return this.prompt('bet', [
      this.action('dealFor', true, { type: 'deal', bet }, { bet }),
      state.phase === 'left' ? nothing : this.action('leave'),
    ]);
  }

  override report(state: CasinoState): string {
    const { phase, net, hands, dealer, insurance } = state;
    const { built } = this.#slip;
    if (built !== undefined) return built ? this.text('betIs', { bet: built }) : '';
    if (phase === 'over') {
      const isCovered = insurance && dealer.natural;
      const result = this.text(isCovered ? 'insurancePays' : (this.game.outcomes.at(-1) ?? 'tie'));
      const amount = this.text('chipCount', { count: Math.abs(net ?? 0) });
      return net ? `${result} ${net > 0 ? '+' : '−'}${amount}` : result;
    }
    if (phase === 'playing' && hands[0]?.surrendered) return this.text('surrendered');
    const isFirstChoice = hands.length === 1 && hands[0]?.cards.length === 2;
    if (phase !== 'playing' || this.game.showing || !isFirstChoice) return super.report(state);
    if (insurance) return this.text('insuranceLost');
    if (dealer.soft && !this.#asksInsurance(state)) return this.text('noNatural');
    return state.reshuffled ? this.text('reshuffled') : '';
  }

  override question(state: CasinoState): string {
    const { phase, hands, active, lastBet, broke } = state;
    if (!super.question(state)) return '';
    if (phase !== 'playing') return this.text(broke ? 'broke' : 'askBet');
    if (this.#asksInsurance(state)) return this.text('askInsurance', { cost: (lastBet ?? 0) / 2 });
    if (hands.length === 1) return this.text('askPlay');
    return this.text('askPlayHand', { number: (active ?? 0) + 1, hands: hands.length });
  }

  protected override rulesToPrint(): string[] {
    const { blackjackPays, minBet, maxBet } = this.game.values;
    const { dealer, doubling, shoe, surrender } = printedRules(this.game.values, this.text);
    const [win = 3, stake = 2] = blackjackPays.split(':').map(Number);
    return asLines([
      [this.text('casinoMotto', { win, stake })],
      [dealer, doubling || this.text('insuranceRule')],
      [shoe, this.text('betLimits', { min: minBet, max: maxBet }), surrender],
    ]);
  }

  protected override nameOf(seat: Seat, state: CasinoState): string {
    if (seat === 'dealer' || state.hands.length === 1) return super.nameOf(seat, state);
    return this.text('hand', { number: seat + 1 });
  }

  protected override remarkOn(held: ShownHand, state: CasinoState): string {
    const bust = super.remarkOn(held, state);
    if (bust) return bust;
    if (held.natural) return this.text('natural');
    if (held.surrendered) return this.text('surrendered');
    if (held.outcome) return this.text(HAND_OUTCOMES[held.outcome]);
    return held.soft && held.cards[1] ? this.text('soft') : '';
  }

  protected override renderStake({ bet }: ShownHand): unknown {
    if (!bet) return nothing;
    const label = this.text('betIs', { bet });
    return html`<span class="stake" part="stake" role="img" aria-label=${label}
      >${this.#renderChip(bet)}</span
    >`;
  }

  #renderRack(state: CasinoState): TemplateResult {
    const slip = this.#slip;
    const isOpen = !this.game.showing && state.actions.includes('deal');
    const press = (change: () => void) => (): void => {
      if (!isOpen) return;
      change();
      this.game.cues.call('chip');
      this.host.update();
    };
    const chips = slip.denominations.map(
      (amount) => html`
        <button
          type="button"
          part="chip"
          data-repeatable
          aria-label=${this.text('addChip', { amount })}
          aria-disabled=${slip.canAdd(amount) ? nothing : 'true'}
          @click=${press(() => slip.add(amount))}
        >
          ${this.#renderChip(amount)}
        </button>
      `,
    );
    return html`
      <div class="rack" ?inert=${!isOpen}>
        ${chips}
        <button
          type="button"
          class="clear"
          aria-label=${this.text('clearBet')}
          @click=${press(() => slip.clear())}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M8 8l8 8m0-8-8 8" /></svg>
        </button>
      </div>
    `;
  }

  /** A chip in the colour of the largest denomination that the amount holds. */
  #renderChip(amount: number): TemplateResult {
    const rank = this.#slip.denominations.filter((each) => each <= amount).length;
    const label = amount < 1e4 ? `${amount}` : compact(amount, this.host.locale());
    return html`<span class="chip rank-${rank}" .style=${`--_digits:${label.length}`}
      >${label}</span
    >`;
  }

  #asksInsurance({ actions }: CasinoState): boolean {
    return actions.includes('insure') && !this.game.showing;
  }

  #format(amount: number): string {
    return formatNumber(amount, this.host.locale());
  }
}

const compact = (amount: number, locale: string): string =>
  amount.toLocaleString(locale, { notation: 'compact', maximumSignificantDigits: 3 });

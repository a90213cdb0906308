import { html, nothing, type TemplateResult } from 'lit';
import { ornament } from '../../element/ornaments.js';
import { button } from '../../design/button.js';
import type { Properties } from '../../design/configurable-element.js';
import { readout } from '../../design/readout.js';
import { readChildrenAsFaces } from '../../content/watch-children.js';
import { PromotionElement } from '../../promotions/element.js';
import type { shopOptions } from '../../promotions/options.js';
import { formatNumber } from '../../language/messages.js';
import type { EndingLook } from '../../features/ending/look.js';
import { texts as en } from '../../locales/en/fortune-wheel.js';
import { texts as ptBR } from '../../locales/pt-BR/fortune-wheel.js';
import { WheelController } from './controller.js';
import { wheelOptions } from './options.js';
import type { SliceInput, WheelAnswer, WheelOdds, WheelTypes } from './rules.js';
import { PRIZE_FIELDS } from '../../content/rules/prize-fields.js';
import type { WheelState } from './store.js';
import { styles } from './styles.js';
import { sceneryModule } from './view/scenery.on-demand.js';
import type { Text, WheelKey } from './view/text.js';
import { WheelView } from './view/wheel.js';
import { wheelStyles } from './view/wheel.styles.js';

/**
 * A wheel of prizes, or of names to pick.
 *
 * @tag fortune-wheel
 *
 * @slot - The slices, 2 to 1,000, each with an optional `data-id`, `data-weight`, `data-code`, `data-outcome` and `data-color`.
 * @slot hub - A picture or an emoji in the middle of the wheel, which stays upright.
 *
 * @fires player-register - The player has signed up. `detail` has `name` and `phone`, and `email` and `fields` where the form has them.
 * @fires game-end - The wheel has come to rest. `detail` has `round`, `outcome`, `final` and `prize`, any `code`, and a server's `message` and `data`.
 *
 * @csspart wheel - The disc that turns.
 * @csspart slice - Each slice, an SVG group. Set its `fill`.
 * @csspart pointer - The pointer.
 * @csspart rim - The ring around the disc.
 * @csspart lights - The bulbs on the rim.
 * @csspart hub - The cap in the middle.
 * @csspart stand - The foot.
 * @csspart prize - The plaque with the slice under the pointer.
 * @csspart confetti - The confetti of a win.
 * @csspart spin - The button that spins.
 * @csspart show-odds - The button that opens the odds.
 * @csspart odds - The list of prizes and their chances.
 * @csspart left - The number of slices that are left, with `remove-winner`.
 * @csspart scenery - The fair behind the wheel.
 *
 * @cssprop --fl-wheel-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-wheel-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-wheel-accent - This game's main button and slices, in place of `--fl-accent`.
 * @cssprop --fl-wheel-rim - The rim and the stand: red, or a deep shade of the accent if one is set.
 * @cssprop --fl-wheel-lights - The bulbs, trim and pointer. Keep it bright.
 */
export class FortuneWheel extends PromotionElement<WheelTypes, WheelKey, WheelAnswer> {
  static override styles = [PromotionElement.styles, wheelStyles, styles];
  static override options = wheelOptions;

  /** The slices, in place of children. */
  declare faces: readonly SliceInput[] | null;

  protected readonly game = new WheelController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  readonly #text: Text = (key, params) => this.text(key, params);
  readonly #wheel = new WheelView(this, this.game, this.#text);
  #showsOdds = false;

  constructor() {
    super();
    readChildrenAsFaces(this, this.settings, { ownFields: PRIZE_FIELDS });
  }

  /** Each prize's exact chance, as `{id, chance}`; `null` when a server decides. */
  get odds(): WheelOdds | null {
    return this.game.odds;
  }

  protected override renderReadouts(state: WheelState): unknown {
    const left = formatNumber(state.slices.length, this.localizer.locale);
    return [
      this.removeWinner ? readout(this.text('left'), left, 'left') : nothing,
      super.renderReadouts(state),
    ];
  }

  protected renderStage(state: WheelState): TemplateResult {
    if (state.phase !== 'idle' || state.finished) this.#showsOdds = false;
    const panel = this.#renderPanel(state);
    return html`
      ${ornament(this, this.late(sceneryModule)?.dayFair)}
      <div class="room">
        <div class="scene">
          <div class="pitch ${panel === nothing ? '' : 'with-panel'}">
            <div class="place">${this.game.ready ? this.#wheel.render(state) : nothing}</div>
            ${panel === nothing ? nothing : html`<div class="panel">${panel}</div>`}
          </div>
        </div>
      </div>
    `;
  }

  /** The plaque is for the eye, and a status doesn't always name the prize. */
  protected override renderNarration({ phase, prize }: WheelState): unknown {
    const { result } = this.game;
    if (phase !== 'idle' || prize === null || !result) return nothing;
    const isNamed = result.outcome === 'win' && !result.message;
    return isNamed ? nothing : this.#wheel.nameOf(prize);
  }

  protected renderStatus({ prize }: WheelState): unknown {
    const progress = this.renderProgress();
    if (progress) return progress;
    if (prize !== null) return this.game.result?.message ?? this.#describeResult(prize);
    return this.text(this.game.lacksServer ? 'notReady' : 'ready');
  }

  protected renderControls({ phase }: WheelState): unknown {
    if (phase === 'register') return nothing;
    const toggleOdds = (): void => {
      this.#showsOdds = !this.#showsOdds;
      this.requestUpdate();
    };
    return [
      button({
        label: this.text('spin'),
        part: 'spin',
        primary: true,
        unavailable: phase === 'spinning' || this.game.lacksServer,
        onPress: (press) => this.spin() && this.#wheel.animator.setOff(press),
      }),
      button({
        label: this.text('odds'),
        part: 'show-odds',
        expanded: this.#showsOdds,
        unavailable: phase === 'spinning',
        onPress: toggleOdds,
      }),
      this.#picksNames ? this.renderRestart() : this.renderShopLinkForCoupon(),
    ];
  }

  /** Names can be put back at any time. */
  protected override renderRestart(): unknown {
    if (!this.#picksNames || !this.restartable) return super.renderRestart();
    return this.confirmation.button({
      label: this.text('putBack'),
      question: this.text('putBackQuestion'),
      part: 'restart',
      unavailable: this.game.match.moves.length === 0 || this.game.showing,
      onPress: () => this.restart(),
    });
  }

  /** The wheel, at rest on its prize, is the result. */
  protected override describeEnding(state: WheelState): EndingLook<WheelTypes> {
    return {
      ...super.describeEnding(state),
      keepsStage: true,
      // The marks list the names already.
      caption: this.removeWinner ? '' : undefined,
      mark: ({ prize }) => ({ name: this.#wheel.nameOf(prize) }),
    };
  }

  /** Rounds won say nothing of a single spin, or of names, which all win. */
  protected override describeScore(): string {
    const { prize } = this.state;
    const { removed } = this.game.match.game;
    if (removed.length > 1) return removed.map((id) => this.#wheel.nameOf(id)).join(', ');
    const isCount = prize === null || (this.#hasPrizes && this.rounds !== 1);
    return isCount ? super.describeScore() : this.#describeResult(prize);
  }

  get #picksNames(): boolean {
    return this.removeWinner && !this.#hasPrizes;
  }

  /** Slices with no sign of being prizes may be names or questions, which nobody wins. */
  get #hasPrizes(): boolean {
    const slices = this.game.match.options.faces;
    return (
      this.remote || !!this.ask || (slices?.some(({ code, outcome }) => code ?? outcome) ?? true)
    );
  }

  #renderPanel({ phase }: WheelState): unknown {
    if (phase === 'register') return this.renderForm();
    const oddsList = this.#showsOdds && this.late(sceneryModule)?.oddsList;
    return oddsList
      ? oddsList(this.#wheel.sectors, this.game, this.#text, this.localizer.locale)
      : this.renderCoupons();
  }

  #describeResult(id: string): string {
    if (this.game.result?.outcome === 'loss') return this.text('lost');
    return this.text(this.#hasPrizes ? 'won' : 'stopped', { prize: this.#wheel.nameOf(id) });
  }
}

export interface FortuneWheel extends Properties<
  typeof wheelOptions & typeof shopOptions,
  'faces' | 'resolveSpin'
> {}

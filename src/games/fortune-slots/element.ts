import { html, nothing, type TemplateResult } from 'lit';
import { ornament } from '../../element/ornaments.js';
import { readChildrenAsFaces } from '../../content/watch-children.js';
import type { GameEventMap } from '../../engine/events.js';
import { PromotionElement } from '../../promotions/element.js';
import type { shopOptions } from '../../promotions/options.js';
import { formatNumber } from '../../language/messages.js';
import { askedFields } from '../../promotions/rules/entry.js';
import type { FaceInput } from '../../content/rules/faces.js';
import { toggle } from '../../engine/options.js';
import { button } from '../../design/button.js';
import { faceStyles } from '../../content/view/face.styles.js';
import type { Properties } from '../../design/configurable-element.js';
import { readout } from '../../design/readout.js';
import { addStyles } from '../../design/styled-element.js';
import { Loader } from '../../loading/loader.js';
import type { EndingLook } from '../../features/ending/look.js';
import { texts as en } from '../../locales/en/fortune-slots.js';
import { texts as ptBR } from '../../locales/pt-BR/fortune-slots.js';
import { SlotsController } from './controller.js';
import { topupAndFireworksModule } from './view/topup-and-fireworks.on-demand.js';
import { slotsOptions } from './options.js';
import type { SlotsOdds, SlotsTypes, SpinAnswer } from './rules.js';
import { SYMBOL_FIELDS } from './rules/reel.js';
import type { SlotsState } from './store.js';
import { styles } from './styles.js';
import { cabinetStyles } from './view/cabinet.styles.js';
import { MachineView } from './view/machine.js';
import { reelStyles } from './view/reels.styles.js';
import { sceneryModule } from './view/scenery.on-demand.js';
import type { SlotsKey, SlotsWording } from './view/text.js';
import type { TopupDialog } from './view/topup-dialog.js';

declare global {
  interface GlobalEventHandlersEventMap extends Pick<
    GameEventMap<SlotsTypes>,
    keyof SlotsTypes['events']
  > {}
}

const options = {
  ...slotsOptions,
  topup: { ...toggle(true), help: 'Offers the simulated top-up.' },
};

/**
 * A 3×3 slot machine, played for play money.
 *
 * @tag fortune-slots
 *
 * @slot - The author's own symbols, 2 to 50, each with an optional `data-id`, `data-weight` and `data-code`.
 *
 * @fires player-register - The player has signed up. `detail` has `name` and `phone`, and `email` and `fields` where the form has them.
 * @fires credits-change - The balance has changed. `detail` has `credits` and `change`.
 * @fires topup-request - The player asks for credits. Cancelable. `detail` has `amount`.
 * @fires game-end - The reels have stopped. `detail` has `round`, `outcome`, `final`, `grid`, `lines`, `prize` and `credits`, any `code`, and a server's `message` and `data`.
 *
 * @csspart greeting - The welcome on the machine.
 * @csspart machine - The cabinet, once the player has registered.
 * @csspart reel - Each of the nine reels.
 * @csspart credits - The balance.
 * @csspart spin - The button that spins.
 * @csspart topup - The button that opens the top-up.
 * @csspart dialog - The top-up.
 * @csspart odds - The panel with the pay lines and the odds.
 * @csspart fireworks - The canvas. Its `color` is that of the sparks.
 * @csspart scenery - The fairground behind the machine.
 * @csspart sign - The lit sign on top of the cabinet.
 * @csspart lights - The bulbs around the reels.
 * @csspart lever - The lever, which also spins.
 *
 * @cssprop --fl-slots-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-slots-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-slots-accent - This game's main button, in place of `--fl-accent`.
 * @cssprop --fl-slots-cabinet - The cabinet's paint: red, or the accent if one is set.
 * @cssprop --fl-slots-lights - The bulbs, trim, pay lines and fireworks. Keep it bright.
 * @cssprop --fl-slots-reel - The reels' ground. Keep it pale.
 */
export class FortuneSlots extends PromotionElement<SlotsTypes, SlotsKey, SpinAnswer> {
  static override styles = [PromotionElement.styles, faceStyles, styles, cabinetStyles, reelStyles];
  static override options = options;

  /** The author's own symbols, in place of children. */
  declare faces: readonly FaceInput[] | null;

  protected readonly game = new SlotsController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  readonly #text: SlotsWording = (key, params) => this.text(key, params);
  readonly #machine: MachineView = new MachineView(this, this.game, this.#text);
  readonly #loader = new Loader(this.game, topupAndFireworksModule);
  #dialog: TopupDialog | undefined;

  constructor() {
    super();
    readChildrenAsFaces(this, this.settings, { ownFields: SYMBOL_FIELDS });
    this.game.cues.add((cue) => {
      const canvas = this.shadowRoot?.querySelector('canvas');
      if (cue === 'roll') this.#loader.request();
      if (canvas && cue === 'win') void this.#loader.module?.paintFireworks(canvas);
    });
  }

  /** The exact chance of a win and the payback, as fractions; `null` when a server decides. */
  get odds(): SlotsOdds | null {
    return this.game.odds;
  }

  /** Adds a whole number of credits, also during a spin. */
  addCredits(amount: number): boolean {
    return this.game.addCredits(amount);
  }

  protected override renderReadouts(state: SlotsState): unknown {
    const credits = formatNumber(state.credits, this.localizer.locale);
    return [readout(this.text('credits'), credits, 'credits'), super.renderReadouts(state)];
  }

  protected override describeEnding(state: SlotsState): EndingLook<SlotsTypes> {
    const look = super.describeEnding(state);
    // The reels tell of a single spin better than any score.
    const keepsStage = look.keepsStage || Boolean(state.message) || this.rounds === 1;
    const score = this.prize ? { figure: state.credits, unit: this.text('credits') } : {};
    return { ...look, keepsStage, ...score };
  }

  protected renderStage(state: SlotsState): TemplateResult {
    const machine =
      state.phase === 'register'
        ? this.#machine.renderBooth(this.renderForm(), askedFields(this).length > 2)
        : this.#machine.render(state, this.localizer.locale, this.renderCoupons());
    return html`
      ${ornament(this, this.late(sceneryModule)?.fairground)}${machine}
      <canvas part="fireworks" width="0" height="0" aria-hidden="true"></canvas>
    `;
  }

  protected override renderNarration({ phase, grid }: SlotsState): unknown {
    if (phase !== 'idle' || this.game.failed || this.game.refusal) return nothing;
    return grid ? this.#machine.describe(grid) : this.#machine.greeting;
  }

  protected renderStatus(state: SlotsState): unknown {
    const news = `${state.message ?? this.#outcome} ${this.#obstacle(state)}`.trim();
    return this.renderProgress() ?? (news || this.text('ready', { count: this.cost }));
  }

  protected renderControls(state: SlotsState): unknown {
    if (state.phase === 'register') return nothing;
    const needsTopup = this.topup && state.phase === 'idle' && state.credits < this.cost;
    return html`
      ${button({
        label: this.text('spin'),
        part: 'spin',
        primary: !needsTopup,
        unavailable: state.phase === 'spinning' || this.#obstacle(state) !== '',
        onPress: () => this.spin(),
      })}
      ${
        this.topup
          ? [
              button({
                label: this.text('topup'),
                part: 'topup',
                primary: needsTopup,
                unavailable: state.round === this.rounds,
                onPress: () => this.#openTopup(),
              }),
              this.#renderTopup(state.credits),
            ]
          : nothing
      }
      ${this.renderShopLinkForCoupon()}
    `;
  }

  async #openTopup(): Promise<void> {
    if (!this.#dialog) {
      await this.#loader.load();
      await this.updateComplete;
    }
    this.#dialog?.open();
  }

  #renderTopup(credits: number): unknown {
    const loaded = this.#loader.module;
    if (!loaded) return nothing;
    addStyles(this, [loaded.topupStyles]);
    return (this.#dialog ??= new loaded.TopupDialog(this, this.game, this.#text)).render(credits);
  }

  get #outcome(): string {
    const { result } = this.game;
    if (!result) return '';
    if (result.outcome !== 'win') return this.text('lost');
    return this.text(result.prize ? 'won' : 'wonNoCredits', { count: result.prize });
  }

  /** Why the machine won't spin, if it won't. */
  #obstacle({ credits, finished }: SlotsState): string {
    if (finished) return '';
    if (credits < this.cost) {
      return this.text(this.topup ? 'brokeTopup' : 'broke', { topup: this.text('topup') });
    }
    return this.game.lacksServer ? this.text('notReady') : '';
  }
}

export interface FortuneSlots extends Properties<
  typeof options & typeof shopOptions,
  'faces' | 'resolveSpin'
> {}

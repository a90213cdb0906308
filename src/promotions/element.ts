import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { Controller } from '../element/game-controller.js';
import { GameElement, restartableOption } from '../element/game-element.js';
import type { OptionTable } from '../engine/options.js';
import { isDaily } from '../store/seed.js';
import type { State } from '../engine/rules.js';
import type { EndingLook } from '../features/ending/look.js';
import type { texts } from '../locales/en/promotion.js';
import { asEntry, type Entry } from './rules/entry.js';
import type { PromotionStore, PromotionTypes, PromotionValues } from './store/promotion-store.js';
import type { Resolver } from './store/remote-spin.js';
import { CouponView } from './view/coupon.js';
import { couponStyles } from './view/coupon.styles.js';
import { SignUpForm } from './view/sign-up-form.js';
import { signUpFormStyles } from './view/sign-up-form.styles.js';

export type PromotionKey = keyof typeof texts;

/**
 * The base of a game of chance that a shop can run as a promotion. It adds the form, the server
 * and the coupons, and a subclass says where the form and the coupons go.
 *
 * @slot register - Fields that join the registration form, such as a consent box.
 *
 * @csspart form - The registration form.
 * @csspart coupon - The ticket around a coupon's code.
 * @csspart code - A coupon's code.
 * @csspart copy-code - The button that copies the code.
 */
export abstract class PromotionElement<
  Types extends PromotionTypes,
  Key extends string,
  Answer,
> extends GameElement<Types, Key | PromotionKey | 'spinning'> {
  static override styles: CSSResultGroup = [GameElement.styles, signUpFormStyles, couponStyles];

  static override options: OptionTable = {
    // A new game would be more prizes than `rounds` allows.
    restartable: {
      ...restartableOption,
      defaultFor: (values) => !values.rounds && !isDaily(values),
    },
  };

  protected abstract override readonly game: Controller<PromotionStore<Types, PromotionValues>>;

  readonly #form = new SignUpForm(
    this,
    () => this.settings.values as PromotionValues,
    (key) => this.text(key),
  );
  readonly #coupons = new CouponView(this, (key) => this.text(key));

  /** Asks the page's server for each result. Setting it implies `remote`. */
  get resolveSpin(): Resolver<Answer> | null {
    return this.settings.values.resolveSpin as Resolver<Answer> | null;
  }

  set resolveSpin(resolveSpin: Resolver<Answer> | null) {
    this.game.configure({ resolveSpin });
  }

  /**
   * Registers the player from `{name, phone, email}`, or from a name and a number, if all that
   * `ask` lists and any fields in the `register` slot are valid.
   */
  signUp(entry: Entry | string, phone?: string): boolean {
    const checked = this.state.phase === 'register' && this.#form.check(asEntry(entry, phone));
    return !!checked && this.game.signUp(checked);
  }

  /** Forgets the player, in storage too. `restart` doesn't. */
  signOut(): void {
    this.#form.clear();
    this.game.signOut();
  }

  /** Starts a spin. The result comes with `game-end`. */
  spin(): boolean {
    return this.game.spin();
  }

  protected override forgetPlayer(): void {
    this.signOut();
  }

  protected override get isResultNeeded(): boolean {
    return super.isResultNeeded || this.game.coupons.length > 0;
  }

  protected override get formExtras(): object {
    const { player } = this.game;
    return player ? { player } : {};
  }

  /** Coupons keep the stage in view, and are in the ending too if the player opens that. */
  protected override describeEnding(_state: State<Types>): EndingLook<Types> {
    if (this.game.coupons.length === 0) return {};
    return { keepsStage: true, review: this.renderCoupons('ending') };
  }

  /** A refused player finds what they typed, ready to correct. */
  protected renderForm(): TemplateResult {
    return this.#form.render({ refill: this.game.refusal !== undefined });
  }

  /** The coupons that are on show, or `nothing`. Each place that shows them needs its own name. */
  protected renderCoupons(place = 'stage'): TemplateResult | typeof nothing {
    const { coupons, store } = this.game;
    return coupons.length > 0 ? this.#coupons.render(coupons, store.isSaved, place) : nothing;
  }

  /** A screen reader hears the coupon last, after the prize that it is for. */
  protected override render(): TemplateResult {
    return html`${super.render()}
      <p data-spoken hidden>${this.hasUpdated ? this.#describeCoupon() : nothing}</p>`;
  }

  #describeCoupon(): string {
    const { result, failed, refusal, store } = this.game;
    if (!result?.code || failed || refusal || this.state.phase !== 'idle') return '';
    return `${this.text('code')}: ${result.code}. ${store.isSaved ? '' : this.text('keepCode')}`;
  }

  /** The message at any moment when there is no result to tell of. */
  protected renderProgress(): unknown {
    const { refusal, failed, state } = this.game;
    if (refusal) return html`<span class="refusal" dir="auto">${refusal}</span>`;
    if (state.phase === 'register') return this.text('invite');
    if (state.phase === 'spinning') return this.text('spinning');
    return failed ? this.text('failed') : undefined;
  }
}

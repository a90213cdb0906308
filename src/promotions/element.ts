import { html, isServer, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { readerFor } from '../content/watch-children.js';
import { button } from '../design/button.js';
import type { Need } from '../element/define-game.js';
import type { FieldContent } from '../element/field-element.js';
import type { Controller } from '../element/game-controller.js';
import { GameElement, restartableOption } from '../element/game-element.js';
import type { OptionTable } from '../engine/options.js';
import { isDaily } from '../store/seed.js';
import type { State } from '../engine/rules.js';
import type { EndingLook } from '../features/ending/look.js';
import { SENT_NOTE } from '../features/sending-options.js';
import type { texts } from '../locales/en/promotion.js';
import { shopOptions, type ShopValues } from './options.js';
import { asEntry, askedFields, type Entry } from './rules/entry.js';
import { playerModule } from './rules/player.on-demand.js';
import type { PromotionStore, PromotionTypes, PromotionValues } from './store/promotion-store.js';
import type { Resolver } from './store/remote-spin.js';
import type { CouponView, TicketLook } from './view/coupon.js';
import { couponModule } from './view/coupon.on-demand.js';
import type { SignUpForm } from './view/sign-up-form.js';
import { signUpFormModule } from './view/sign-up-form.on-demand.js';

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
 * @csspart consent - The box that `consent` words, with its label.
 * @csspart cta - The link to `cta-url`.
 * @csspart earlier-coupons - The button that opens the coupons of earlier spins and games.
 */
export abstract class PromotionElement<
  Types extends PromotionTypes,
  Key extends string,
  Answer,
> extends GameElement<Types, Key | PromotionKey | 'spinning'> {
  static override options: OptionTable = {
    ...shopOptions,
    // Luck gives no grade to hand in.
    handIn: { attribute: false, fallback: false, parse: () => false },
    // A new game would be more prizes than `rounds` allows.
    restartable: {
      ...restartableOption,
      defaultFor: (values) => !values.rounds && !isDaily(values),
    },
  };

  static override needs(tag: Element): Need[] {
    const asks = tag.hasAttribute('ask') || !!this.options.ask?.fallback;
    return [
      ...super.needs(tag),
      readerFor(tag),
      asks && signUpFormModule,
      tag.hasAttribute('persist') && couponModule,
    ];
  }

  protected abstract override readonly game: Controller<PromotionStore<Types, PromotionValues>>;

  #form: SignUpForm | undefined;
  #coupons: CouponView | undefined;

  /** The entry that is on its way to `send-to`. */
  #sending: Entry | undefined;
  #sendProblem: string | undefined;

  /** Asks the page's server for each result. Setting it implies `remote`. */
  get resolveSpin(): Resolver<Answer> | null {
    return this.settings.values.resolveSpin as Resolver<Answer> | null;
  }

  set resolveSpin(resolveSpin: Resolver<Answer> | null) {
    this.game.configure({ resolveSpin });
  }

  /**
   * Registers the player from `{name, phone, email}`, or from a name and a number, if all that
   * `ask` lists and any fields in the `register` slot are valid. With `send-to`, that is
   * done once the details have arrived there.
   */
  signUp(entry: Entry | string, phone?: string): boolean {
    const isOpen = this.state.phase === 'register' && !this.#sending;
    const checked = isOpen && this.#requestForm()?.check(asEntry(entry, phone));
    if (!checked) return false;
    // A finished game asks only to confirm details that it has sent already.
    if (!this.sendTo || this.game.done) return this.game.signUp(checked);
    void this.#sendAndSignUp(checked);
    return true;
  }

  async #sendAndSignUp(entry: Entry): Promise<void> {
    this.#sending = entry;
    const details = playerModule.module?.readEntry(entry, this.#values).values;
    const problem = await this.send({ ...entry.fields, ...details });
    if (this.#sending !== entry) return;
    this.#sending = undefined;
    this.#sendProblem = problem;
    if (!problem) this.game.signUp(entry);
    this.requestUpdate();
  }

  /** Forgets the player, in storage too, with their result and coupons. `restart` doesn't. */
  signOut(): void {
    this.#sending = this.#sendProblem = undefined;
    this.#requestForm()?.clear();
    this.narrator.clear();
    this.game.slot?.writeNote(SENT_NOTE, null);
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
    const { coupons, earlierCoupons } = this.game;
    return super.isResultNeeded || coupons.length + earlierCoupons.length > 0;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#requestForm();
    const coupons = this.late(couponModule);
    this.#coupons ??= coupons && new coupons.CouponView(this, (key) => this.text(key));
    // A server's stand-in for an element has no form.
    this.game.isFormField = !isServer && !!this.form && !!this.name;
  }

  #requestForm(): SignUpForm | undefined {
    const hasFields =
      askedFields(this.#values).length > 0 || (!isServer && this.querySelector('[slot=register]'));
    const module = hasFields ? this.late(signUpFormModule) : undefined;
    return (this.#form ??=
      module &&
      new module.SignUpForm(
        this,
        () => this.#values,
        (key) => this.text(key),
      ));
  }

  /** A result isn't sent without the details of its player. */
  protected override readField(): FieldContent {
    const { phase, finished } = this.state;
    if (phase !== 'register') return super.readField();
    return { value: null, missing: this.text(finished ? 'signUpAgain' : 'required') };
  }

  protected override get formExtras(): object {
    const { player } = this.game;
    return player ? { player } : {};
  }

  /** Coupons keep the stage in view, and are in the ending too if the player opens that. */
  protected override describeEnding({ phase }: State<Types>): EndingLook<Types> {
    const { coupons, hidesResult } = this.game;
    if (phase === 'register' || hidesResult) return { keepsStage: true, hasOwnAction: true };
    const action = this.#renderShopLink(coupons.length === 0);
    if (coupons.length === 0) return { action, hasOwnAction: action !== nothing };
    // A single spin has no results to open.
    const review = this.rounds === 1 && !this.history ? undefined : this.renderCoupons('ending');
    return { action, review, keepsStage: true, hasOwnAction: true };
  }

  protected override renderReadouts(_state: State<Types>): unknown {
    const { earlierCoupons } = this.game;
    if (earlierCoupons.length === 0) return nothing;
    return this.#coupons?.renderFolded(earlierCoupons, this.#ticketLook('earlier'));
  }

  /** A refused player finds what they typed, ready to correct. */
  protected renderForm(): unknown {
    const { refusal, player, done } = this.game;
    const label = this.text(done ? 'confirmDetails' : 'signUp');
    // Awaiting the update asks again for a form that didn't arrive.
    if (!this.#form) return button({ label, primary: true, onPress: () => this.updateComplete });
    return this.#form.render({
      refill: refusal !== undefined,
      name: player?.name,
      label,
      isBusy: !!this.#sending,
    });
  }

  /** For the controls of a game that goes on after a coupon. */
  protected renderShopLinkForCoupon(): unknown {
    return this.game.coupons.length ? this.#renderShopLink(false) : nothing;
  }

  /** It opens a new tab, so that the coupon stays at hand, and a frame keeps its game. */
  #renderShopLink(isMain: boolean): unknown {
    const { ctaUrl, ctaLabel } = this.#values;
    if (!ctaUrl) return nothing;
    return html`<a
      class="button ${isMain ? 'primary' : ''}"
      part="button cta"
      href=${ctaUrl}
      target="_blank"
      rel="noopener"
      dir="auto"
      ?data-autofocus=${isMain}
      >${ctaLabel ?? this.text('cta')}</a
    >`;
  }

  get #values(): PromotionValues & ShopValues {
    return this.settings.values as PromotionValues & ShopValues;
  }

  /** The coupons that are on show, or `nothing`. Each place that shows them needs its own name. */
  protected renderCoupons(place = 'stage'): TemplateResult | typeof nothing {
    const { coupons, done } = this.game;
    if (coupons.length === 0) return nothing;
    // A lost connection must not stand between a player and a prize.
    const plain = html`<p part="code" dir="ltr" translate="no">
      ${coupons.map(({ code }) => code).join(' ')}
    </p>`;
    return this.#coupons?.render(coupons, { ...this.#ticketLook(place), isMain: done }) ?? plain;
  }

  #ticketLook(place: string): TicketLook {
    return { place, locale: this.localizer.locale, isSaved: this.game.isSaved };
  }

  /** A screen reader hears the coupon last, after the prize that it is for. */
  protected override render(): TemplateResult {
    return html`${super.render()}
      <p data-spoken hidden>${this.hasUpdated ? this.#describeCoupon() : nothing}</p>`;
  }

  #describeCoupon(): string {
    const { result, failed, refusal, isSaved } = this.game;
    if (!result?.code || failed || refusal || this.state.phase !== 'idle') return '';
    return `${this.text('code')}: ${result.code}. ${isSaved ? '' : this.text('keepCode')}`;
  }

  /** The message at any moment when there is no result to tell of. */
  protected renderProgress(): unknown {
    const { refusal, failed, done, hidesResult } = this.game;
    const { phase } = this.state;
    const isMistaken = phase === 'register' && done && hidesResult;
    if (this.#sending) return this.text('sending');
    const objection = isMistaken ? this.text('otherDetails') : (this.#sendProblem ?? refusal);
    if (objection) return html`<span class="refusal" dir="auto">${objection}</span>`;
    if (phase === 'register') return this.text(done ? 'signUpAgain' : 'invite');
    if (phase === 'spinning') return this.text('spinning');
    if (done && hidesResult) return this.text('noSpins');
    return failed ? this.text('failed') : undefined;
  }
}

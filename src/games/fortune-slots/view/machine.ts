import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { faceName, type Face } from '../../../content/rules/faces.js';
import { FaceView } from '../../../content/view/face.js';
import type { SlotsController } from '../controller.js';
import type { SlotsState } from '../store.js';
import { cabinet } from './cabinet.js';
import { drum, OPENING_GRID, reels } from './reels.js';
import { sceneryModule } from './scenery.on-demand.js';
import type { SlotsWording } from './text.js';

/** The machine: its symbols in their window, and the deck with the greeting and the odds. */
export class MachineView implements ReactiveController {
  readonly #faces: FaceView;
  #preloaded: readonly Face[] | undefined;
  #showsOdds = false;

  constructor(
    private readonly host: LitElement & { readonly prize: number },
    private readonly game: SlotsController,
    private readonly text: SlotsWording,
  ) {
    this.#faces = new FaceView(host, game);
    host.addController(this);
  }

  get greeting(): string {
    const name = this.game.player?.name;
    return name ? this.text('welcome', { name }) : this.text('goodLuck');
  }

  /** Fetches every picture ahead, so that no reel lands on a blank. */
  hostUpdated(): void {
    const { symbols } = this.game;
    if (symbols !== this.#preloaded) symbols.forEach((symbol) => this.#faces.preload(symbol));
    this.#preloaded = symbols;
  }

  /** A grid in words, row by row. */
  describe(grid: readonly string[]): string {
    const names = grid.map((id) => this.#nameOf(this.#indexOf(id)));
    return [0, 3, 6].map((first) => names.slice(first, first + 3).join(', ')).join('; ');
  }

  /** The first screen: one winning row, with the form below it. A long form takes its place. */
  renderBooth(form: unknown, isLong: boolean): TemplateResult {
    const column = drum(html`<div class="cell">${this.#symbol(0)}</div>`);
    const reelWindow = html`<div class="window" aria-hidden="true">
      ${[column, column, column]}
    </div>`;
    return html`<div class="cabinet booth ${isLong ? 'long' : ''}">
      ${cabinet(this.#sign, reelWindow, form)}
    </div>`;
  }

  /** @param coupons They take the place of the greeting. */
  render(state: SlotsState, locale: string, coupons: unknown): TemplateResult {
    const { game, text } = this;
    const isSpinning = state.phase === 'spinning';
    const hasCoupon = coupons !== nothing;
    if (isSpinning || hasCoupon) this.#showsOdds = false;
    // After a failed spin the last grid is back, and must not look like a new win.
    const lines = game.failed || game.refusal ? [] : state.lines;
    const columns = game.landedColumns;
    const grid = OPENING_GRID.map((opening, cell) => {
      const id = columns[cell % 3]?.[Math.floor(cell / 3)] ?? state.grid?.[cell];
      return id === undefined ? opening : this.#indexOf(id);
    });
    const landed = isSpinning ? columns.length : undefined;
    const label = state.grid && !isSpinning ? this.describe(state.grid) : text('reels');
    const mood = isSpinning ? 'spinning' : lines.length ? 'won' : '';
    const reelWindow = html`
      <div class="window" role="img" aria-label=${label}>
        ${reels({ grid, lines, landed, hasWords: (id) => this.#hasWords(id), symbol: (index) => this.#symbol(index) })}
      </div>
      ${this.#showsOdds ? sceneryModule.module?.oddsPanel(game.odds, text, locale) : nothing}
    `;
    return html`
      <div class="cabinet ${mood} ${hasCoupon ? 'with-coupon' : 'in-play'}" part="machine">
        ${sceneryModule.module && html`<div class="lever" part="lever" aria-hidden="true" @click=${() => game.spin()}></div>`}
        ${cabinet(this.#sign, reelWindow, hasCoupon ? coupons : this.#renderDeck(isSpinning))}
      </div>
    `;
  }

  #renderDeck(isSpinning: boolean): TemplateResult {
    const label = this.text('odds');
    const toggleOdds = (): void => {
      this.#showsOdds = !this.#showsOdds;
      this.host.requestUpdate();
    };
    return html`
      <div class="deck">
        <p class="display"><span part="greeting">${this.greeting}</span></p>
        <button
          type="button"
          class="info"
          title=${label}
          aria-label=${label}
          aria-expanded=${this.#showsOdds ? 'true' : 'false'}
          aria-disabled=${isSpinning ? 'true' : nothing}
          @click=${toggleOdds}
        >
          ${this.#showsOdds ? '×' : '%'}
        </button>
      </div>
    `;
  }

  get #sign(): string {
    const count = this.host.prize;
    return this.text(count ? 'marquee' : 'marqueeNoCredits', { count });
  }

  #symbol(index: number): TemplateResult {
    const { symbols } = this.game;
    index %= symbols.length;
    return this.#faces.render(symbols[index] as Face, this.#nameOf(index));
  }

  /** A picture may have words in it, or fail to load and give way to its name. */
  #hasWords(id: string): boolean {
    const { text = '', image } = this.game.symbols[this.#indexOf(id)] as Face;
    return !!image || /[\p{L}\p{N}]/u.test(text);
  }

  #nameOf(index: number): string {
    return faceName(this.game.symbols[index] as Face) || this.text('symbol', { number: index + 1 });
  }

  #indexOf(id: string): number {
    return this.game.symbols.findIndex((symbol) => symbol.id === id);
  }
}

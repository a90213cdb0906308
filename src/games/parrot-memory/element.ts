import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { readChildrenAsFaces } from '../../kit/view/child-faces.js';
import { GameElement } from '../../base/game-element.js';
import type { FaceInput } from '../../kit/rules/faces.js';
import { promptsOption } from '../../kit/view/native-prompts.js';
import { button } from '../../design/button.js';
import { faceStyles } from '../../kit/view/face.styles.js';
import { flipStyles } from '../../design/flip.styles.js';
import type { Properties } from '../../design/configurable-element.js';
import { readout } from '../../design/readout.js';
import { texts as en } from '../../locales/en/parrot-memory.js';
import { texts as ptBR } from '../../locales/pt-BR/parrot-memory.js';
import { stopDancing } from './art/dance.js';
import { confetti, jungle } from './art/jungle.js';
import { MemoryController } from './controller.js';
import { memoryOptions } from './options.js';
import type { MemoryTypes } from './rules.js';
import type { MemoryState } from './store.js';
import { styles } from './styles.js';
import { boardStyles } from './view/board.styles.js';
import { Board } from './view/board.js';
import { cardStyles } from './view/card.styles.js';
import { Clock } from './view/clock.js';
import { Fan } from './view/fan.js';
import { fanStyles } from './view/fan.styles.js';
import { Questions } from './view/questions.js';
import { Sides } from './view/sides.js';
import type { MemoryKey, Wording } from './view/text.js';
import { Voice } from './view/voice.js';

const options = {
  ...memoryOptions,
  prompts: {
    ...promptsOption,
    help: 'How questions are asked: `inline`, with buttons, or `native`, with `prompt` and `alert`.',
  },
};

/**
 * A memory game with dancing parrots, or with the author's own cards.
 *
 * @tag parrot-memory
 *
 * @fires pair-match - The two cards just turned are a pair. `detail` has `indexes`.
 * @fires pair-miss - The two cards just turned are not a pair. `detail` has `indexes`.
 * @fires game-end - The board is cleared. `detail` has `round`, `outcome`, `final`, `moves`, `seconds` and `cards`.
 *
 * @slot - The author's deck. Each child gets a twin, unless two share a `data-pair`.
 * @slot back - The back of every card.
 *
 * @csspart board - The area that holds the cards.
 * @csspart card - Each card, a button.
 * @csspart clock - The seconds since the deal.
 * @csspart moves - The count of cards turned.
 * @csspart prompt - The question in hand, with its buttons.
 * @csspart scenery - The sun and leaves behind the game.
 *
 * @cssprop --fl-memory-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-memory-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-memory-accent - This game's buttons, card backs and leaves, in place of `--fl-accent`.
 * @cssprop --fl-memory-back - The colour of the card backs, in place of the accent.
 * @cssprop --fl-memory-card - The cards' edge, and the ground of an author's faces.
 * @cssprop --fl-memory-card-text - The text on an author's faces.
 */
export class ParrotMemory extends GameElement<MemoryTypes, MemoryKey> {
  static override styles = [
    GameElement.styles,
    flipStyles,
    faceStyles,
    styles,
    boardStyles,
    fanStyles,
    cardStyles,
  ];
  static override options = options;

  /** The author's deck, of 2 to 50 pairs, in place of the children. */
  declare faces: readonly FaceInput[] | null;

  protected readonly game = new MemoryController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  readonly #text: Wording = (key, params) => this.text(key, params);
  readonly #sides = new Sides(this, this.game, this.#text);
  readonly #fan = new Fan(this, this.#sides);
  readonly #board = new Board(this, this.game, this.#sides, this.#text);
  readonly #clock = new Clock(this, this.game, this.#text);
  readonly #questions = new Questions(this, this.game, this.#text);

  constructor() {
    super();
    readChildrenAsFaces(this, this.settings, { pairs: true });
    new Voice(this, this.game);
  }

  /** Deals a board, at the start or once a round is over. Without a count, it takes `cards`. */
  deal(cards?: number | 'all'): boolean {
    return this.game.deal(cards);
  }

  /** Turns over the card at this index. */
  flip(index: number): boolean {
    return this.game.flip(index);
  }

  /** Once a round is over, goes back to the question, or with `cards` deals again. */
  again(): boolean {
    return this.game.again();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Unlike a stylesheet's animations, these would run on, and hold the element in memory.
    stopDancing(this.renderRoot);
  }

  protected override renderReadouts({ moves }: MemoryState): unknown {
    return [
      readout(this.text('moves'), moves, 'moves'),
      readout(this.text('time'), this.#clock.node, 'clock'),
    ];
  }

  protected renderStage(state: MemoryState): TemplateResult {
    const { board, deck } = this.game;
    this.#sides.refresh();
    const table = state.phase === 'setup' ? this.#fan.render(deck) : this.#board.render(state);
    return html`
      <div class="scenery" part="scenery" aria-hidden="true">${jungle}</div>
      <div class="table ${this.faces ? 'own' : ''}">${keyed(board, table)}</div>
      ${state.phase === 'over' ? confetti : nothing}
    `;
  }

  protected override renderNarration(): unknown {
    const index = this.game.turned.at(-1);
    return index === undefined ? nothing : this.#board.describe(index, 'up');
  }

  protected renderStatus({ phase, moves, seconds, cards }: MemoryState): unknown {
    if (phase === 'setup') return html`<span class="aside">${this.text('intro')}</span>`;
    if (phase === 'over') {
      return html`
        <b class="won">${this.text('won', { count: moves })}</b>
        <span class="aside">${this.text('took', { count: seconds })}</span>
      `;
    }
    const { turned, showing } = this.game;
    if (turned.length < 2) return this.text(turned.length ? 'second' : 'first');
    const found = cards.filter(({ status }) => status === 'matched').length / 2;
    return this.text(showing ? 'miss' : 'match', { found, count: cards.length / 2 });
  }

  protected renderControls(state: MemoryState): unknown {
    if (state.phase !== 'playing') return this.#questions.render(state);
    // In a game of set rounds, starting over would be a second try at boards already seen.
    if (this.rounds) return nothing;
    return button({ label: this.text('restart'), onPress: () => this.restart() });
  }

  protected override describeScore(): string {
    const { moves, seconds } = this.game.total;
    return this.text('score', { count: moves, time: this.text('clock', { count: seconds }) });
  }
}

export interface ParrotMemory extends Properties<typeof options, 'faces'> {}

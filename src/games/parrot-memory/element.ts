import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { readerFor, readChildrenAsFaces } from '../../content/watch-children.js';
import type { Need } from '../../element/define-game.js';
import { GameElement } from '../../element/game-element.js';
import { isFirstFrame, ornament } from '../../element/ornaments.js';
import type { FaceInput } from '../../content/rules/faces.js';
import { asFace, otherShapeOption, toItems, type ItemInput } from '../../content/rules/items.js';
import type { Report } from '../../study/rules/report.js';
import { promptsOption } from '../../element/prompts-option.js';
import { addStyles } from '../../design/styled-element.js';
import { toggle } from '../../engine/options.js';
import type { EndingLook } from '../../features/ending/look.js';
import { Loader } from '../../loading/loader.js';
import type { Messages } from '../../language/messages.js';
import { flipStyles } from '../../design/flip.styles.js';
import type { Properties } from '../../design/configurable-element.js';
import { readout } from '../../design/readout.js';
import { texts as en } from '../../locales/en/parrot-memory.js';
import { texts as ptBR } from '../../locales/pt-BR/parrot-memory.js';
import { parrotsModule } from './art/parrots.on-demand.js';
import { MemoryController } from './controller.js';
import { classroomModule } from './view/classroom.on-demand.js';
import type { ClassroomViews } from './view/classroom.js';
import { memoryOptions } from './options.js';
import type { MemoryTypes } from './rules.js';
import type { MemoryState } from './store.js';
import { styles } from './styles.js';
import { asPictures, BoardLayout, type Contents } from './view/board-layout.js';
import { boardStyles } from './view/board.styles.js';
import { Board } from './view/board.js';
import { cardStyles } from './view/card.styles.js';
import { ClockReadout } from './view/clock-readout.js';
import type { Fan } from './view/fan.js';
import { Questions } from './view/questions.js';
import { sceneryModule } from './view/scenery.on-demand.js';
import { ownBackOf, Sides } from './view/sides.js';
import type { MemoryKey, MemoryWording } from './view/texts.js';

const options = {
  ...memoryOptions,
  items: otherShapeOption,
  prompts: {
    ...promptsOption,
    help: 'How questions are asked: `inline`, with buttons, or `native`, with `prompt` and `alert`.',
  },
  numbered: { ...toggle(false), help: 'Numbers the backs, so that a class can call a card.' },
  speak: { ...toggle(false), help: 'Says each card that has no recording, in its language.' },
  timer: { ...toggle(true), help: '`off` shows and tells no time.' },
};

const moves = ['deal', 'flip', 'again'] as const;

/** The texts of decks and teams join these once they are here. */
const dictionaries = {
  get en(): Partial<Messages<MemoryKey>> {
    return classroomModule.module?.texts.en ?? en;
  },
  get 'pt-BR'(): Partial<Messages<MemoryKey>> {
    return classroomModule.module?.texts['pt-BR'] ?? ptBR;
  },
} as Readonly<Record<'en' | 'pt-BR', Messages<MemoryKey>>>;

/**
 * A memory game with dancing parrots, or with the author's own cards.
 *
 * @tag parrot-memory
 *
 * @fires pair-match - The two cards just turned are a pair. `detail` has `indexes` and `faces`.
 * @fires pair-miss - The two cards just turned are not a pair. `detail` has `indexes` and `faces`.
 * @fires game-end - The board is cleared. `detail` has `round`, `outcome`, `final`, `grade`, `moves`, `seconds`, `cards` and `hard`; with `players`, `winners` and `totals`.
 *
 * @slot - The author's deck: a table with a pair a row, or faces that each get a twin unless two share a `data-pair`.
 * @slot back - The back of every card.
 *
 * @csspart board - The area that holds the cards.
 * @csspart card - Each card, a button.
 * @csspart card-back - The side of a card that shows while it is down.
 * @csspart card-emblem - The feather on a card's back.
 * @csspart card-number - The number on a card's back, with `numbered`.
 * @csspart card-face - The side of a card that shows once it is turned.
 * @csspart card-second - The face of an unlike pair's second card.
 * @csspart star - The mark on a matched card.
 * @csspart enlarged - A turned card's text, where the card is too small for it.
 * @csspart players - The scores, with `players`.
 * @csspart player - One player's name and score.
 * @csspart player-current - The player whose turn it is.
 * @csspart player-winner - A player who has won.
 * @csspart review - The list of pairs after a board.
 * @csspart review-pair - One pair in the review.
 * @csspart review-hard - A pair in the review that was hard.
 * @csspart review-known - A pair in the review that wasn't.
 * @csspart clock - The seconds since the deal.
 * @csspart moves - The count of cards turned.
 * @csspart prompt - The question in hand, with its buttons.
 * @csspart scenery - The sun and leaves behind the game.
 * @csspart sun - The rays behind the cards.
 * @csspart leaves - The leaves in each corner.
 * @csspart confetti - The feathers that fall on a win.
 *
 * @cssprop --fl-memory-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-memory-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-memory-accent - This game's buttons, card backs and leaves, in place of `--fl-accent`.
 * @cssprop --fl-memory-back - The colour of the card backs, in place of the accent.
 * @cssprop --fl-memory-card - The cards' edge, and the ground of an author's faces.
 * @cssprop --fl-memory-card-text - The text on an author's faces.
 */
export class ParrotMemory extends GameElement<MemoryTypes, MemoryKey> {
  static override styles = [GameElement.styles, styles, boardStyles];
  static override options = options;
  static override moves = moves;

  static override needs(tag: Element): Need[] {
    return [...super.needs(tag), readerFor(tag), !!ownBackOf(tag) && classroomModule];
  }

  /** The author's deck, of 2 to 1,000 pairs, in place of the children. */
  declare faces: readonly FaceInput[] | null;

  protected readonly game = new MemoryController(this, this.settings);
  protected readonly dictionaries = dictionaries;
  readonly #loader = new Loader(this.game, classroomModule);
  #classroom: ClassroomViews | undefined;
  readonly #text: MemoryWording = (key, params) => this.text(key, params);
  readonly #sides = new Sides(this, this.game, this.#text, this.late);
  #fan: Fan | undefined;
  readonly #board = new Board(this, this.game, this.#sides, this.#text, (index, face) => {
    this.#classroom?.voice.play(face);
    this.#classroom?.legibility.offer(index);
  });
  readonly #clock = new ClockReadout(this, this.game, this.#text);
  readonly #questions = new Questions(
    this,
    this.game,
    this.#text,
    () => this.#describeWin().join(' '),
    this.late,
  );

  /** Any press ends the time to read a wrong pair. One on another card goes on to turn that. */
  readonly #endReading = {
    capture: true,
    handleEvent: (event: Event): void => {
      const isOnNewCard = (event.target as Element).closest('.card.down');
      if (this.game.endReading() && !isOnNewCard) event.stopPropagation();
    },
  };

  constructor() {
    super();
    readChildrenAsFaces(this, this.settings, { pairs: true });
    new BoardLayout(this, this.game, () => this.#boardContents());
  }

  /** The same deck as a list of items, each with a `prompt` and its `answer`. */
  get items(): readonly ItemInput[] | null {
    return this.faces && toItems(this.faces.map(asFace));
  }

  set items(items: readonly ItemInput[] | null) {
    this.faces = items;
  }

  /** How each pair of the deck went: `grade`, `seconds` and `items`. */
  get report(): Report {
    return this.game.report;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Unlike a stylesheet's animations, these would run on, and hold the element in memory.
    parrotsModule.module?.stopDancing(this.renderRoot);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const isPlain = !(this.faces ?? this.players ?? ownBackOf(this)) && !this.speak;
    if (!isPlain || !this.#showsOnlyQuestion) addStyles(this, [flipStyles, cardStyles]);
    const classroom = !isPlain && this.#loader.request();
    if (!classroom) return;
    addStyles(this, classroom.styles);
    this.#classroom ??= new classroom.ClassroomViews(
      this,
      this.game,
      this.#sides,
      this.#text,
      () => this.localizer.language,
    );
  }

  protected override renderReadouts({ moves }: MemoryState): unknown {
    if (this.#showsOnlyQuestion) return nothing;
    return [
      readout(this.text('moves'), moves, 'moves'),
      this.timer ? readout(this.text('time'), this.#clock.node, 'clock') : nothing,
    ];
  }

  protected renderStage(state: MemoryState): TemplateResult {
    const scenery = this.late(sceneryModule);
    return html`
      ${ornament(this, scenery?.jungle)} ${this.#teams?.renderScores()}
      <div class="table" role="presentation" @click=${this.#endReading}>
        ${this.game.ready ? keyed(this.game.board, this.#renderTable(state)) : nothing}
      </div>
      ${state.phase === 'over' ? scenery?.confetti : nothing}
    `;
  }

  protected override renderNarration(): unknown {
    const index = this.game.turned.at(-1);
    return index === undefined ? nothing : this.#board.describe(index, 'up');
  }

  protected renderStatus(state: MemoryState): unknown {
    const { phase, cards } = state;
    if (phase === 'setup') return html`<span class="muted">${this.text('intro')}</span>`;
    if (this.#teams) return this.#teams.renderStatus();
    if (phase === 'over') {
      const [won, took] = this.#describeWin();
      return html`<b class="won">${won}</b> <span class="muted">${took}</span>`;
    }
    const { turned, showing } = this.game;
    if (turned.length < 2) return this.text(turned.length ? 'second' : 'first');
    const found = cards.filter(({ status }) => status === 'matched').length / 2;
    return this.text(showing ? 'miss' : 'match', { found, count: cards.length / 2 });
  }

  protected renderControls(state: MemoryState): unknown {
    if (!this.game.ready) return nothing;
    if (state.phase !== 'playing') return this.#questions.render(state);
    // In a game of set rounds, starting over would be a second try at boards already seen.
    if (this.rounds) return nothing;
    const hasProgress = state.round > 1 || state.cards.some(({ status }) => status === 'matched');
    return this.confirmation.button({
      label: this.text('restart'),
      question: hasProgress ? this.text('restartQuestion') : undefined,
      onPress: () => this.restart(),
    });
  }

  protected override describeScore(): string {
    if (this.#teams) return this.#teams.describeScores();
    const { moves, seconds } = this.game.total;
    return this.timer
      ? this.text('score', { count: moves, time: this.text('clock', { count: seconds }) })
      : this.text('untimedScore', { count: moves });
  }

  protected override describeEnding(): EndingLook<MemoryTypes> {
    const draw = this.#sides.requestParrots()?.renderParrot;
    return {
      ...(this.#teams?.describeEnding() ?? {
        figure: this.game.total.moves,
        unit: this.text('moves'),
      }),
      art: draw && [draw('samba'), draw('dj')],
      review: this.#classroom?.renderReview(),
    };
  }

  /** Before a deal, the first frame has no cards and no figures, and so comes sooner. */
  get #showsOnlyQuestion(): boolean {
    return isFirstFrame(this) && this.game.state.phase === 'setup';
  }

  get #teams(): ClassroomViews['teams'] | undefined {
    return this.players ? this.#classroom?.teams : undefined;
  }

  #renderTable(state: MemoryState): unknown {
    this.#sides.refresh();
    const hasFaces = this.faces ?? this.#sides.requestParrots();
    if (state.phase === 'setup') return hasFaces ? ornament(this, this.#renderFan()) : nothing;
    const review = !this.hasEnding && this.#classroom?.renderReview();
    return html`
      ${this.#board.render(state, Boolean(review))} ${this.#classroom?.legibility.renderEnlarged()}
      ${review ? html`<div class="reviewing">${review}</div>` : nothing}
    `;
  }

  #renderFan(): unknown {
    const scenery = this.late(sceneryModule);
    this.#fan ??= scenery && new scenery.Fan(this, this.#sides);
    return this.#fan?.render(this.game.match.game.deck);
  }

  #boardContents(): Contents {
    const { cards } = this.game.match.game;
    return (this.faces && this.#classroom?.legibility.contents(cards)) ?? asPictures(cards);
  }

  #describeWin(): string[] {
    if (this.#teams) return [this.#teams.describeWinners(), this.#teams.describeScores()];
    const { moves, seconds } = this.game.state;
    const won = this.text('won', { count: moves });
    return this.timer ? [won, this.text('took', { count: seconds })] : [won];
  }
}

export interface ParrotMemory
  extends
    Properties<typeof options, 'faces' | 'items'>,
    Pick<MemoryController, (typeof moves)[number]> {}

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Side } from '../../content/rules/faces.js';
import { areBrief, estimateWidth } from '../../content/view/face.js';
import { RovingFocus } from '../../element/accessibility/roving-focus.js';
import { giveHeadStart } from '../../element/head-start.js';
import { texts as en } from '../../locales/en/match-up.js';
import { texts as ptBR } from '../../locales/pt-BR/match-up.js';
import { StudyElement } from '../../study/element.js';
import { MatchUpController } from './controller.js';
import { Hand, isAt, type Column, type Place } from './hand.js';
import { matchUpRules, type MatchUpGame, type MatchUpPair } from './rules.js';
import type { MatchUpState } from './store.js';
import { styles } from './styles.js';

/** A column with longer texts than this is set as sentences. */
const SHORT_TEXT = 24;

const facesOf = (state: MatchUpState, column: Column): readonly Side[] => state[`${column}s`];

const isWordy = (faces: readonly Side[]): boolean =>
  faces.some(({ text = '' }) => text.length > SHORT_TEXT);

/** A column's share of the width: more for sentences, and for a word that might otherwise be broken. */
function shareOf(faces: readonly Side[]): number {
  const words = faces.flatMap(({ text = '' }) => text.split(' '));
  const longest = Math.min(Math.max(...words.map(estimateWidth)), 12);
  return isWordy(faces) ? 18 : Math.max(10, longest + 3);
}

/**
 * Prompts and answers lie face up, as pieces to be fitted together.
 *
 * @tag match-up
 *
 * @csspart board - The area that holds the pieces.
 * @csspart piece - Each piece.
 * @csspart piece-prompt - A piece in the first column.
 * @csspart piece-answer - A piece in the second column.
 * @csspart piece-held - The piece that has been picked up.
 * @csspart recap - The pairs of a board that has been cleared.
 * @csspart note - The author's note on a pair, in the recap.
 *
 * @cssprop --fl-match-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-match-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-match-accent - This game's prompts and main button, in place of `--fl-accent`.
 */
export class MatchUp extends StudyElement<MatchUpGame, keyof typeof en> {
  static override styles = [StudyElement.styles, styles];
  static override options = matchUpRules.options;

  protected readonly game = new MatchUpController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  readonly #roving = { prompt: new RovingFocus(this), answer: new RovingFocus(this) };
  readonly #hand: Hand = new Hand(this, {
    lift: ({ column, index }) => this.voice.play(facesOf(this.state, column)[index] as Side),
    join: ({ prompt, answer }) => this.match(prompt, answer),
  });
  /** For each piece that has been seen to leave this board, the styles of its way to its partner. */
  readonly #journeys = new Map<`${Column} ${number}`, string>();

  constructor() {
    super();
    this.game.on('game-move', ({ move, state }) => {
      if (move.type !== 'match') this.#journeys.clear();
      else if (!state.miss) {
        this.#snap(move);
        this.voice.play(state.answers[move.answer] as Side);
      }
      this.#hand.empty();
    });
    this.game.replacements.add(() => {
      this.#journeys.clear();
      this.#hand.empty();
    });
  }

  /** Tries one of `state.prompts` with one of `state.answers`. A miss is a move too. */
  match(promptIndex: number, answerIndex: number): boolean {
    return this.game.pair(promptIndex, answerIndex);
  }

  protected renderBoard(state: MatchUpState): unknown {
    const [prompts, answers] = [state.prompts, state.answers].map(shareOf);
    const board = html`
      <div
        class="board scrolls-inside"
        part="board"
        .style=${`--_rows:${state.prompts.length};--_prompts:${prompts};--_answers:${answers}`}
      >
        ${this.#renderColumn(state, 'prompt')} ${this.#renderColumn(state, 'answer')}
        ${state.phase === 'over' ? this.#renderRecap(state) : nothing}
      </div>
    `;
    return keyed(this.game.match.game.questions, board);
  }

  protected override renderNarration({ prompts, answers, matched, miss }: MatchUpState): unknown {
    const pair = miss ?? matched.at(-1);
    if (!pair || this.#hand.held) return nothing;
    const faces = [prompts[pair.prompt], answers[pair.answer]] as Side[];
    return faces.map((face) => this.nameOf(face)).join(', ');
  }

  protected renderStatus({ phase, prompts, matched, miss }: MatchUpState): string {
    if (phase === 'over')
      return this.text(matched.every(({ known }) => known) ? 'flawless' : 'cleared');
    if (this.#hand.held) return this.text('otherHalf');
    if (miss) return this.text('misfit');
    const count = prompts.length - matched.length;
    return matched.length ? this.text('fits', { count }) : this.text('begin');
  }

  #tap(place: Place, press: MouseEvent): void {
    const isPutDown = isAt(this.#hand.held, place);
    this.#hand.tap(place, press);
    if (!isPutDown) giveHeadStart(this, press, press.currentTarget as Element, 'lifted');
  }

  /** A pair meets in the row of the piece that was chosen last, from wherever the other was let go. */
  #snap(pair: MatchUpPair): void {
    const { held, target, drag } = this.#hand;
    const row = pair[target?.column ?? 'prompt'];
    for (const column of ['prompt', 'answer'] as const) {
      const start = drag && held?.column === column ? `--_x:${drag.x}px;--_y:${drag.y}px` : '';
      this.#journeys.set(`${column} ${pair[column]}`, `--_travel:${row - pair[column]};${start}`);
    }
  }

  #renderColumn(state: MatchUpState, column: Column): TemplateResult {
    const faces = facesOf(state, column);
    const gone = state.matched.map((pair) => pair[column]);
    const open = [...faces.keys()].filter((index) => !gone.includes(index));
    const roving = this.#roving[column];

    const renderSlot = (face: Side, index: number): unknown => {
      if (open.includes(index)) {
        const tabIndex = roving.tabIndex(open.indexOf(index), open.length);
        return this.#renderPiece(face, { column, index }, tabIndex, state.miss?.[column] === index);
      }
      // It stays, unseen, so that its row keeps its height.
      const journey = this.#journeys.get(`${column} ${index}`);
      return html`<div
        class="piece gone ${journey ? 'snapping' : ''}"
        part="piece piece-${column}"
        aria-hidden="true"
        .style=${journey ?? ''}
      >
        ${this.#renderShape(face)}
      </div>`;
    };

    return html`
      <div
        class="column ${column}"
        role=${open.length ? 'toolbar' : nothing}
        aria-orientation=${open.length ? 'vertical' : nothing}
        aria-label=${open.length ? this.text(`${column}s`) : nothing}
        ?data-wordy=${isWordy(faces)}
        ?data-brief=${areBrief(faces)}
        @keydown=${(event: KeyboardEvent) => this.#hand.key(column, event) || roving.handleEvent(event)}
        @focusin=${roving}
      >
        ${faces.map((face, index) => html`<div class="slot">${renderSlot(face, index)}</div>`)}
      </div>
    `;
  }

  #renderPiece(face: Side, place: Place, tabIndex: number, hasMissed: boolean): TemplateResult {
    const { held, target } = this.#hand;
    const isHeld = isAt(held, place);
    return html`<button
      type="button"
      class="piece"
      part="piece piece-${place.column} ${isHeld ? 'piece-held' : ''}"
      tabindex=${tabIndex}
      aria-pressed=${isHeld}
      data-column=${place.column}
      data-index=${place.index}
      ?data-target=${isAt(target, place)}
      ?data-missed=${hasMissed && !held}
      ?data-autofocus=${tabIndex === 0}
      @click=${(event: MouseEvent) => this.#tap(place, event)}
      @pointerdown=${(event: PointerEvent) => this.#hand.press(place, event)}
    >
      ${this.#renderShape(face)}
    </button>`;
  }

  #renderShape(face: Side): TemplateResult {
    return html`<i class="shape"></i>${this.renderFace(face)}`;
  }

  #renderRecap({ prompts, answers, matched }: MatchUpState): TemplateResult {
    const renderPair = ({ prompt, answer, known, note }: (typeof matched)[number]): unknown => html`
      <li>
        <div class="prompt" ?data-brief=${areBrief(prompts)}>
          <div class="piece">${this.#renderShape(prompts[prompt] as Side)}</div>
        </div>
        <div class="answer" ?data-brief=${areBrief(answers)}>
          <div class="piece">${this.#renderShape(answers[answer] as Side)}</div>
        </div>
        <svg
          viewBox="0 0 24 24"
          role="img"
          aria-label=${this.text(known ? 'knew' : 'missed')}
          ?data-known=${known}
        >
          <path d=${known ? 'M5 12.5l4.5 4.5L19 7.5' : 'M19 13a7 7 0 1 1-2-6l2 2m0-5v5h-5'} />
        </svg>
        ${note ? html`<p part="note" dir="auto">${note}</p>` : nothing}
      </li>
    `;
    return html`
      <ul
        class="recap scrolls-inside"
        part="recap"
        tabindex="0"
        aria-label=${this.text('reviewTitle')}
      >
        ${[...matched].sort((one, other) => one.prompt - other.prompt).map(renderPair)}
      </ul>
    `;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type { MemoryController } from '../controller.js';
import { isUnlike, type Pair } from '../rules/deck.js';
import { total } from '../rules/table.js';
import type { Sides } from '../view/sides.js';
import type { Wording } from '../view/text.js';
import type { Voice } from '../view/voice.js';

type Kind = 'hard' | 'known';

/** Lists the pairs side by side, hard ones first: a cleared board's, or at the end all the boards'. */
export class Review {
  constructor(
    private readonly game: MemoryController,
    private readonly sides: Sides,
    private readonly voice: Voice,
    private readonly text: Wording,
  ) {}

  /** Whether a board is cleared. Twins alone leave nothing to go over. */
  get isDue(): boolean {
    const { phase, deck } = this.game.synced().match.game;
    return phase === 'over' && deck.some(isUnlike);
  }

  /** It fills its parent, and scrolls inside. */
  render(): TemplateResult {
    const { game, finished } = this.game.synced().match;
    const { dealt, hard } = finished ? total(game) : game;
    const hardIds = new Set(hard);
    const isHard = ([{ id }]: Pair): boolean => hardIds.has(id);
    return html`
      <section
        class="review scrolls-inside"
        part="review"
        tabindex="0"
        data-autofocus
        aria-label=${this.text('reviewTitle')}
      >
        ${this.#renderGroup(dealt.filter(isHard), 'hard')}
        ${this.#renderGroup(
          dealt.filter((pair) => !isHard(pair)),
          'known',
        )}
      </section>
    `;
  }

  #renderGroup(pairs: readonly Pair[], kind: Kind): unknown {
    if (pairs.length === 0) return nothing;
    return html`
      <h3>${this.text(kind, { count: pairs.length })}</h3>
      <ul class=${kind}>
        ${pairs.map((pair) => this.#renderPair(pair, kind))}
      </ul>
    `;
  }

  #renderPair(pair: Pair, kind: Kind): TemplateResult {
    const { sides, voice } = this;
    const cells = (isUnlike(pair) ? pair : [pair[0]]).map(({ face }) =>
      voice.canPlay(face)
        ? html`<button
            type="button"
            class="side"
            aria-label=${sides.name(face)}
            lang=${face.lang ?? nothing}
            data-repeatable
            @click=${() => voice.play(face)}
          >
            ${sides.face(face)}
          </button>`
        : html`<span class="side">${sides.face(face)}</span>`,
    );
    return html`<li part="review-pair review-${kind}">${cells}</li>`;
  }
}

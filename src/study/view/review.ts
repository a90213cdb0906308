import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../content/rules/faces.js';
import type { Params } from '../../language/messages.js';
import type { Voice } from './voice.js';

export { reviewStyles } from './review.styles.js';

/** One line of a review. */
export interface Reviewed {
  readonly faces: readonly Side[];
  readonly isHard: boolean;
  /** What to say under the faces, such as what the player wrote. */
  readonly remarks?: readonly unknown[];
}

/** How a game shows, names and sounds its faces, and words its texts. */
export interface Presenter {
  readonly voice: Voice;
  face(face: Side): unknown;
  name(face: Side): string;
  text(key: 'reviewTitle' | 'hard' | 'known', params?: Params): string;
}

/** Lists what was played, side by side and the hard ones first. It fills its parent, and scrolls. */
export function renderReview(lines: readonly Reviewed[], presenter: Presenter): TemplateResult {
  const renderGroup = (kind: 'hard' | 'known'): unknown => {
    const group = lines.filter(({ isHard }) => isHard === (kind === 'hard'));
    if (group.length === 0) return nothing;
    const renderLine = ({ faces, remarks = [] }: Reviewed): TemplateResult =>
      html`<li part="review-pair review-${kind}">
        ${faces.map((face) => renderSide(face, presenter))}${remarks.map((remark) => html`<p>${remark}</p>`)}
      </li>`;
    return html`
      <h3>${presenter.text(kind, { count: group.length })}</h3>
      <ul class=${kind}>
        ${group.map(renderLine)}
      </ul>
    `;
  };
  return html`
    <section
      class="review scrolls-inside"
      part="review"
      tabindex="0"
      data-autofocus
      aria-label=${presenter.text('reviewTitle')}
    >
      ${renderGroup('hard')} ${renderGroup('known')}
    </section>
  `;
}

function renderSide(face: Side, presenter: Presenter): TemplateResult {
  if (!presenter.voice.canPlay(face))
    return html`<span class="side">${presenter.face(face)}</span>`;
  return html`<button
    type="button"
    class="side"
    aria-label=${presenter.name(face)}
    lang=${face.lang ?? nothing}
    data-repeatable
    @click=${() => presenter.voice.play(face)}
  >
    ${presenter.face(face)}
  </button>`;
}

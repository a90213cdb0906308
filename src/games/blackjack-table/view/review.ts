import { html, nothing, type TemplateResult } from 'lit';
import type { Card } from '../rules/cards.js';
import type { Mistake, Reviewer } from '../store/review.js';
import { costOf, describeCost, explain } from './coach-words.js';
import type { ViewHost } from './table-view.js';
import { drawCard } from './felt.js';

/** Nobody learns more at one sitting. */
const MOST_LISTED = 12;

type Situation = Pick<Mistake, 'cards' | 'upCard'>;

const totalCost = ({ opinion, made, times }: Mistake): number => times * costOf(opinion, made);

/** The score and the mistakes, the costliest first. */
export function renderReview(host: ViewHost, { review, mistakes }: Reviewer): TemplateResult {
  const { text } = host;
  const { right, decisions } = review;
  const sorted = mistakes.sort((one, other) => totalCost(other) - totalCost(one));
  const unlisted = sorted.slice(MOST_LISTED).reduce((sum, { times }) => sum + times, 0);
  const items = sorted.slice(0, MOST_LISTED).map((mistake) => renderMistake(host, mistake));
  return html`
    <div class="review" part="review">
      ${decisions ? html`<p class="score">${text('rightOf', { right, count: decisions })}</p>` : nothing}
      ${
        items.length
          ? html`<ol>
              ${items}
            </ol>`
          : html`<p class="faultless">${text('noMistakes')}</p>`
      }
      ${unlisted ? html`<p class="footnote">${text('moreMistakes', { count: unlisted })}</p>` : nothing}
    </div>
  `;
}

function renderMistake(host: ViewHost, mistake: Mistake): TemplateResult {
  const { text } = host;
  const { opinion, made, times } = mistake;
  return html`
    <li part="mistake">
      <p class="situation">
        ${renderSituation(mistake, text)}
        ${times > 1 ? html`<span class="times" dir="ltr">×${times}</span>` : nothing}
      </p>
      <p class="answers">
        <span class="wrong"><b>${text('youChose', { action: text(made) })}</b></span>
        <span class="right"><b>${text('bestIs', { action: text(opinion.best) })}</b></span>
      </p>
      <p>${explain(host, opinion, made)}</p>
      <p class="footnote">${describeCost(host, opinion, made)}</p>
    </li>
  `;
}

/** A hand and the dealer's card, as small cards and in words. */
export function renderSituation(
  { cards, upCard }: Situation,
  text: ViewHost['text'],
): TemplateResult {
  const small = (some: readonly Card[]): TemplateResult =>
    html`<span class="small-cards" dir="ltr">${some.map(drawCard)}</span>`;
  const words = text('versus', { hand: cards.map(rankOf).join('·'), card: rankOf(upCard) });
  return html`${small(cards)} <b>${words}</b> ${small([upCard])}`;
}

const rankOf = (card: Card): string => card.slice(0, -1);

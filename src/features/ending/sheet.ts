import { html, nothing, type TemplateResult } from 'lit';
import { formatPercent } from '../../language/messages.js';
import type { FeatureKey } from '../../locales/shared.js';
import type { FeatureHost } from '../feature.js';
import type { HandIn } from '../hand-in/hand-in.js';
import type { GameHistory } from '../history/game-history.js';
import { formatDay } from './formats.js';
import { GOOD_GRADE, renderHero } from './hero.js';
import type { EndingLook } from './look.js';
import { marksOf, renderMarks } from './marks.js';
import { renderStatistics } from './statistics.js';

const FAIR_GRADE = 0.4;

export interface SheetContent {
  readonly look: EndingLook;
  /** The summary's line about how the game went. */
  readonly score: string;
  /** The element's own buttons, such as the one for a new game. */
  readonly actions: unknown;
  readonly history: GameHistory | undefined;
  readonly handIn: HandIn | undefined;
}

function verdictOn(grade: number | null): FeatureKey {
  if (grade === null) return 'endingUngraded';
  if (grade >= GOOD_GRADE) return grade === 1 ? 'endingPerfect' : 'endingGood';
  return grade >= FAIR_GRADE ? 'endingFair' : 'endingPoor';
}

/** The screen of results, which lies over the stage. */
export function renderSheet(
  host: FeatureHost,
  content: SheetContent,
  footer: unknown,
): TemplateResult {
  const { look, score, history } = content;
  const { result, day, match } = host.store();
  const grade = result?.grade ?? null;
  const locale = host.locale();
  const details = [
    day && formatDay(day, locale, { day: 'numeric', month: 'long' }),
    grade !== null && host.text('gradeIs', { grade: formatPercent(grade, locale) }),
  ].filter(Boolean);
  const marks = marksOf(match, look);
  const hasAside = history || look.review;

  return html`
    <div class="ending ${hasAside ? 'ending-full' : ''}" part="ending">
      <div
        class="ending-page scrolls-inside"
        role="group"
        aria-labelledby="ending-headline"
        tabindex="0"
      >
        <div class="ending-main">
          <h3 id="ending-headline" dir="auto" data-spoken>
            ${look.headline ?? host.text(verdictOn(grade))}
          </h3>
          ${renderHero(host, look, marks)}
          <p class="ending-score" data-spoken>
            <b>${look.caption ?? score}</b>
            <span>${details.join(' · ')}</span>
          </p>
          ${renderMarks(host, marks)}
        </div>
        <div class="ending-aside">
          ${history ? renderStatistics(host, history) : nothing} ${footer} ${look.review}
        </div>
      </div>
    </div>
  `;
}

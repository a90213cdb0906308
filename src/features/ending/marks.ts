import { html, nothing, type TemplateResult } from 'lit';
import { Match } from '../../engine/match.js';
import type { GameTypes, Outcome, RoundResult, State } from '../../engine/rules.js';
import { formatNumber } from '../../language/messages.js';
import type { FeatureHost } from '../feature.js';
import type { EndingLook, MarkLook } from './look.js';

const MOST_MARKS = 100;
const MOST_LARGE_MARKS = 7;

const SIGNS = { win: 'M6 12.5l4 4 8-9', loss: 'M7.5 7.5l9 9m0-9l-9 9', tie: 'M7 9.5h10m-10 5h10' };
const LABELS = { win: 'markWon', loss: 'markLost', tie: 'markTied' } as const;

export interface Mark extends MarkLook {
  readonly round: number;
  readonly outcome: Outcome;
  readonly tries: number;
}

type Round = readonly [RoundResult, State];

const replayed = new WeakMap<Match<GameTypes>, Round[]>();

/** A match keeps only its latest result, so a finished one is played again for the others. */
function replayRounds({ rules, seed, options, moves }: Match<GameTypes>): Round[] {
  const match = new Match(rules, seed, options);
  const justEnded = (): Round[] =>
    match.events.flatMap(({ type, detail }) =>
      type === 'game-end' ? [[detail, match.state]] : [],
    );
  return [...justEnded(), ...moves.flatMap((move) => (match.play(move) ? justEnded() : []))];
}

/** A mark for each round, unless there are too many to take in, or the only one would tell nothing. */
export function marksOf(match: Match<GameTypes>, look: EndingLook): Mark[] {
  const { length } = match.outcomes;
  if (length > MOST_MARKS || (length < 2 && !look.mark)) return [];
  const rounds = replayed.get(match) ?? replayRounds(match);
  replayed.set(match, rounds);
  return rounds.map(([result, state]) => {
    const own = look.mark?.(result, state);
    return {
      ...own,
      round: result.round,
      outcome: result.outcome,
      tries: own?.tries ?? result.tries ?? 1,
    };
  });
}

export function renderMarks(host: FeatureHost, marks: readonly Mark[]): unknown {
  if (marks.length === 0) return nothing;
  const withName = (mark: Mark): TemplateResult =>
    mark.name
      ? html`<p class="ending-named">${renderMark(host, mark)}<bdi>${mark.name}</bdi></p>`
      : renderMark(host, mark);
  return html`
    <div class="ending-marks ${marks.length > MOST_LARGE_MARKS ? 'ending-many' : ''}" part="marks">
      ${marks.map(withName)}
    </div>
  `;
}

function renderMark(
  { text, locale }: FeatureHost,
  { outcome, round, tries, color }: Mark,
): TemplateResult {
  const isLate = outcome === 'win' && tries > 1;
  const sign = isLate
    ? formatNumber(tries, locale())
    : html`<svg viewBox="0 0 24 24"><path d=${SIGNS[outcome]} /></svg>`;
  return html`
    <span
      class="ending-mark ${color ? 'ending-swatch true-colors' : ''}"
      role="img"
      aria-label=${text(isLate ? 'markWonAtTry' : LABELS[outcome], { round, tries })}
      data-outcome=${isLate ? 'late' : outcome}
      .style=${`--_place:${Math.min(round, 12)};background-color:${color ?? ''}`}
    >
      <b>${sign}</b>
    </span>
  `;
}

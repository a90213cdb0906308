import { html, nothing } from 'lit';
import { button } from '../../../design/button.js';
import type { Doubt } from '../../../import/problems.js';
import type { ReadOptions } from '../../../import/types.js';
import type { TextKey } from '../../texts/wording.js';
import { note } from '../controls.js';
import { AFRESH, markName, type Context } from './context.js';

const MOST_LISTED = 100;

type OtherReading = [label: TextKey, change: ReadOptions, params?: Record<string, string | number>];

/** The reading that would be right if this doubt's guess is wrong. */
function otherReading(doubt: Doubt, { deck, options, wording }: Context): OtherReading | undefined {
  switch (doubt.code) {
    case 'one-column':
      return ['pairLines', { ...AFRESH, pairLines: true }];
    case 'paired-lines':
      return ['keepLinesApart', { ...AFRESH, pairLines: false }];
    case 'joined-lines':
      return ['keepLinesApart', { joinLines: false }];
    case 'one-side':
      return deck.rowSeparator &&
        options.joinLines === undefined &&
        !deck.rows[doubt.params.row - 1]?.[1] &&
        doubt.params.row > 1
        ? ['joinAbove', { joinLines: true }]
        : undefined;
    case 'separator': {
      const { other } = doubt.params;
      return [
        'splitAt',
        { ...AFRESH, separator: other },
        { mark: markName(other, wording).toLowerCase() },
      ];
    }
    case 'split-once':
      return ['splitEverywhere', { ...AFRESH, splitOnce: false }];
    case 'quotes':
    case 'many-lines':
      return ['keepQuotes', { quotes: false }];
    case 'list-marks':
      return doubt.params.areKept
        ? ['dropMarks', { keepMarks: false }]
        : ['keepMarks', { keepMarks: true }];
    case 'comment':
      return ['dropComments', { keepMarks: false }];
    case 'html':
      return ['readHtml', { html: true }];
    case 'heading':
      return ['playRow', { headingRow: null }];
    case 'title':
      return deck.headingRow ? undefined : ['playRow', { headingRow: null }];
    case 'maybe-heading':
      return ['makeHeading', { headingRow: doubt.params.row }];
    case 'ambiguous-number':
      return ['readAsDecimal', { decimal: doubt.params.text.includes(',') ? ',' : '.' }];
    case 'label-column': {
      // An article stands before its word.
      const roles = deck.columns.map(({ role }) => role);
      const place = doubt.params.column - 1;
      const role = [roles[place + 1], roles[place - 1]].find(
        (each) => each === 'front' || each === 'back',
      );
      const column = role && roles.indexOf(role) + 1;
      return (
        role && [
          'joinColumn',
          { columns: roles.map((each, at) => (at === place ? role : each)) },
          { column: Number(column) },
        ]
      );
    }
    default:
      return undefined;
  }
}

/** A doubt about many rows is told once, with how many more there are, and the one press that settles it. */
export function doubts(context: Context): unknown {
  const { deck, wording, correct } = context;
  const codes = new Set(deck.doubts.map(({ code }) => code));
  // The pictures have been scaled down since, and the table says so if they are still too heavy.
  codes.delete('too-heavy');
  return [...codes].map((code) => {
    const [first, ...others] = deck.doubts.filter((doubt) => doubt.code === code) as [
      Doubt,
      ...Doubt[],
    ];
    const more = html`<details>
      <summary>${wording.text('moreLikeIt', { count: others.length })}</summary>
      ${others.slice(0, MOST_LISTED).map((doubt) => html`<p>${wording.explainReading(doubt)}</p>`)}
    </details>`;
    const [label, change = {}, params] = otherReading(first, context) ?? [];
    const onPress = (): void => {
      // The button goes with its doubt.
      document.getElementById('reading-title')?.focus();
      correct(change);
    };
    return note(
      code === 'heading' || code === 'title' ? 'info' : 'alert',
      html`${wording.explainReading(first)}${others.length ? more : nothing}
      ${label ? html`<div class="other-reading">${button({ label: wording.text(label, params), onPress })}</div>` : nothing}`,
    );
  });
}

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Doubt } from '../../../import/problems.js';
import type { ReadOptions } from '../../../import/types.js';
import type { TextKey } from '../../texts/wording.js';
import { checkbox, labelled, select, selectField, valueOf, type Choice } from '../controls.js';
import { AFRESH, firstRows, markName, type Context } from './context.js';

const HEADING_CANDIDATES = 15;
/** The formats that say themselves what each of their parts is. */
const SELF_DESCRIBED = /^(h5p|gift|aiken)$/;
const MARKS = {
  separator: ['\t', ',', ';', ' - ', '|', '=', ':', ' ', '  ', ''],
  rowSeparator: ['\n', '\n\n', ';', ','],
};

function choiceOf(
  { wording, correct }: Context,
  key: TextKey,
  value: string,
  choices: readonly Choice[],
  toOptions: (value: string) => ReadOptions,
): TemplateResult {
  const onChange = (chosen: string): void => correct(toOptions(chosen));
  return selectField(
    { id: `read-${key}`, label: wording.text(key) },
    { choices, value, onChange },
    'stacked',
  );
}

export function spelling(context: Context): unknown {
  const { deck, spellings } = context;
  if (spellings.length === 0) return nothing;
  const choices = spellings.map(({ encoding, words }) => ({
    value: encoding,
    label: `${words} (${encoding})`,
  }));
  return choiceOf(context, 'encoding', deck.encoding ?? '', choices, (encoding) => ({ encoding }));
}

function headingRow(context: Context): unknown {
  const { deck, wording } = context;
  const rows = firstRows(deck, 1, Math.max(HEADING_CANDIDATES, deck.headingRow ?? 0));
  const choices = rows.map(([row, cells]) => ({
    value: `${row}`,
    label: `${row}: ${cells.filter(Boolean).join(' · ').slice(0, 40)}`,
  }));
  const none = { value: '', label: wording.text('noHeading') };
  return choiceOf(context, 'headingRow', `${deck.headingRow ?? ''}`, [none, ...choices], (row) => ({
    headingRow: row ? Number(row) : null,
  }));
}

export function sheet(context: Context): unknown {
  const { sheet = '', sheets = [], format } = context.deck;
  if (sheets.length < 2) return nothing;
  const choices = sheets.map((name) => ({ value: name, label: name }));
  const label = /^(xlsx?|ods)$/.test(format) ? 'sheet' : 'documentPart';
  return choiceOf(context, label, sheet, choices, (name) => ({ ...AFRESH, sheet: name }));
}

/** The usual marks to choose from, and a box for any other. */
function mark({ deck, options, wording, correct }: Context, name: keyof typeof MARKS): unknown {
  const value = deck[name];
  if (value === undefined) return nothing;
  const field = { id: `read-${name}`, label: wording.text(name) };
  const choices = [...new Set([...MARKS[name], value])].map((each) => ({
    value: each,
    label: markName(each, wording),
  }));
  const onChange = (chosen: string | undefined): void => correct({ ...AFRESH, [name]: chosen });
  const box = html`<input
    type="text"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    data-own-undo
    placeholder=${wording.text('otherMark')}
    aria-label="${field.label}: ${wording.text('otherMark')}"
    .value=${options[name]?.replace(/[\t\n]/g, '') ?? ''}
    @input=${(event: Event) => onChange(valueOf(event) || undefined)}
  />`;
  return labelled(
    field,
    html`<div class="separator-choice">${select(field, { choices, value, onChange })}${box}</div>`,
    'stacked',
  );
}

function switches({ deck, options, wording, correct, kind }: Context): unknown[] {
  const isDoubted = (code: Doubt['code']): boolean =>
    deck.doubts.some((doubt) => doubt.code === code);
  const flip = (
    label: TextKey,
    isOn: boolean | undefined,
    toOptions: (isOn: boolean) => ReadOptions,
  ): unknown => checkbox(wording.text(label), Boolean(isOn), (is) => correct(toOptions(is)));
  const pairing = flip(
    'pairLines',
    options.pairLines ?? isDoubted('paired-lines'),
    (pairLines) => ({ ...AFRESH, pairLines }),
  );
  const forText = [
    flip('joinLines', options.joinLines ?? isDoubted('joined-lines'), (joinLines) => ({
      joinLines,
    })),
    flip('splitOnce', options.splitOnce ?? isDoubted('split-once'), (splitOnce) => ({
      ...AFRESH,
      splitOnce,
    })),
    flip('keepMarks', options.keepMarks, (isOn) => ({ keepMarks: isOn || undefined })),
    flip('keepQuotes', options.quotes === false, (isOn) => ({ quotes: isOn ? false : undefined })),
    flip('readHtml', options.html, (isOn) => ({ html: isOn || undefined })),
  ];
  return [kind === 'pairs' ? pairing : nothing, deck.rowSeparator ? forText : nothing];
}

/** The means to read a list in another way, folded away unless they are the only way on. */
export function corrections(context: Context): unknown {
  const { deck, rows, wording } = context;
  if (SELF_DESCRIBED.test(deck.format)) return nothing;
  // It is never closed from here, as it would shut on an author who is typing in it.
  const openIfStuck = (fold?: Element): unknown =>
    (rows.length === 0 || (context.kind === 'pairs' && deck.kind !== 'pairs')) &&
    fold?.toggleAttribute('open', true);
  return html`
    <details class="fold" ${ref(openIfStuck)}>
      <summary>${wording.text('moreWaysToRead')}</summary>
      <div class="reading-options">
        ${headingRow(context)} ${mark(context, 'separator')} ${mark(context, 'rowSeparator')}
      </div>
      ${switches(context)}
    </details>
  `;
}

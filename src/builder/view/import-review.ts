import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { Doubt } from '../../import/problems.js';
import type { ColumnRole, Deck, ReadOptions } from '../../import/types.js';
import { contentKindOf, type ContentKind } from '../model/draft.js';
import type { Editor } from '../editing/editor.js';
import type { Intake, Reading } from '../editing/intake.js';
import type { TextKey, Wording } from '../texts/wording.js';
import { checkbox, note, select, selectField, textButton, type Choice } from './controls.js';
import { icon } from './icons.js';

const SHOWN_ROWS = 3;
const HEADING_CANDIDATES = 10;

const ROLES: Record<ContentKind, readonly ColumnRole[]> = {
  pairs: ['front', 'back', 'frontImage', 'backImage', 'frontAudio', 'backAudio'],
  prizes: ['front', 'frontImage', 'weight', 'code', 'outcome', 'color'],
  symbols: ['front', 'frontImage', 'weight'],
};
const SINGLE_ROLES: Partial<Record<ColumnRole, TextKey>> = { front: 'name', frontImage: 'picture' };

const SEPARATORS: Readonly<Record<string, TextKey>> = {
  '\t': 'tab',
  ',': 'comma',
  ';': 'semicolon',
  '': 'noSeparator',
};

/** The doubts that one switch settles: its label, and the option that it sets when on and off. */
const SWITCHES: readonly [Doubt['code'][], TextKey, ReadOptions, ReadOptions][] = [
  [['html'], 'readHtml', { html: true }, { html: false }],
  [['quotes', 'many-lines'], 'keepQuotes', { quotes: false }, { quotes: undefined }],
  [['split-once'], 'splitEverywhere', { splitOnce: false }, { splitOnce: undefined }],
];

interface Context extends Reading {
  readonly wording: Wording;
  readonly intake: Intake;
  readonly kind: ContentKind;
}

/** What was read, with the means to correct it. */
export function importReview(editor: Editor, intake: Intake, reading: Reading): TemplateResult {
  const { wording, draft } = editor;
  const { text } = wording;
  const { input } = reading;
  const context = { ...reading, wording, intake, kind: contentKindOf(draft.game) ?? 'pairs' };
  const count = reading.rows.length;
  const source = typeof input === 'string' ? text('pasted') : `“${input.name}”`;
  return html`
    <section class="reading" aria-labelledby="reading-title">
      <h3 id="reading-title" tabindex="-1">
        ${icon(reading.before ? 'check' : count ? 'paste' : 'alert')}
        ${count ? text(`${context.kind}Read`, { count, source }) : text('nothingRead', { source })}
      </h3>
      ${doubts(context)}
      <fieldset ?hidden=${reading.spellings.length === 0}>${spelling(context)}</fieldset>
      <div class="sample" role="group" tabindex="0" aria-label=${text('firstRows')}>
        <fieldset>${sample(context)}</fieldset>
      </div>
      <fieldset>
        <div class="reading-options">
          ${headingRow(context)} ${sheet(context)} ${separator(context)}
        </div>
        ${switches(context)}
      </fieldset>
      <div class="actions">
        ${reading.before ? button({ label: text('looksRight'), onPress: () => intake.accept() }) : nothing}
        ${textButton(text('discard'), () => intake.discard())}
      </div>
    </section>
  `;
}

/** A doubt about many rows is told once, with how many more there are. */
function doubts({ deck, wording }: Context): unknown {
  const codes = new Set(deck.doubts.map(({ code }) => code));
  // The pictures have been scaled down since, and the table says so if they are still too heavy.
  codes.delete('too-heavy');
  return [...codes].map((code) => {
    const [first, ...others] = deck.doubts.filter((doubt) => doubt.code === code);
    const more = html`<details>
      <summary>${wording.text('moreLikeIt', { count: others.length })}</summary>
      ${others.slice(0, 100).map((doubt) => html`<p>${wording.explainReading(doubt)}</p>`)}
    </details>`;
    const tone = code === 'heading' || code === 'title' ? 'info' : 'alert';
    return (
      first && note(tone, html`${wording.explainReading(first)}${others.length ? more : nothing}`)
    );
  });
}

const isFilled = (cells: readonly string[]): boolean => cells.some((cell) => cell.trim());

/** The first rows with something in them, by their numbers, less a file's lines of settings. */
function firstRows(
  { rows, skipped }: Deck,
  from: number,
  count: number,
): [number, readonly string[]][] {
  const settings = skipped.filter(({ reason }) => reason === 'setting').map(({ row }) => row);
  return rows
    .map((cells, index): [number, readonly string[]] => [index + 1, cells])
    .filter(([row, cells]) => row >= from && isFilled(cells) && !settings.includes(row))
    .slice(0, count);
}

function sample(context: Context): TemplateResult {
  const { deck } = context;
  const shown = firstRows(deck, deck.headingRow ?? 1, SHOWN_ROWS + (deck.headingRow ? 1 : 0));
  const columns = [...deck.columns.keys()].filter((index) =>
    deck.rows.some((cells) => cells[index]),
  );
  const isUsed = (index: number): boolean => deck.columns[index]?.role !== 'ignored';
  return html`
    <table>
      <tr>
        ${columns.map((index) => html`<td>${roleList(context, index)}</td>`)}
      </tr>
      ${shown.map(
        ([row, cells]) => html`
          <tr ?data-heading=${row === deck.headingRow}>
            ${columns.map((index) => html`<td dir="auto" ?data-unused=${!isUsed(index)}>${cells[index]}</td>`)}
          </tr>
        `,
      )}
    </table>
  `;
}

function roleList({ deck, wording, intake, kind }: Context, column: number): TemplateResult {
  const roles = deck.columns.map(({ role }) => role);
  const current = roles[column] ?? 'ignored';
  const choices = [...new Set([...ROLES[kind], current, 'ignored' as const])].map((role) => ({
    value: role,
    label: wording.text((kind !== 'pairs' && SINGLE_ROLES[role]) || (role as TextKey)),
  }));
  // A role belongs to one column, so the column that had it gets this one's in exchange.
  const onChange = (value: string): void => {
    const columns = roles.map((role, index) => {
      if (index === column) return value as ColumnRole;
      return role === value && role !== 'ignored' ? current : role;
    });
    const hasBacks = columns.some((role) => role.startsWith('back'));
    const forPairs = hasBacks ? 'pairs' : 'singles';
    void intake.correct({ columns, kind: kind === 'pairs' ? forPairs : 'prizes' });
  };
  const label = wording.text('columnHolds', { column: column + 1 });
  return select({ id: `role-${column}`, label }, { choices, value: current, onChange });
}

function correction(
  { wording, intake }: Context,
  key: TextKey,
  value: string,
  choices: readonly Choice[],
  toOptions: (value: string) => ReadOptions,
): TemplateResult {
  const onChange = (chosen: string): void => void intake.correct(toOptions(chosen));
  return selectField(
    { id: `read-${key}`, label: wording.text(key) },
    { choices, value, onChange },
    'stacked',
  );
}

function headingRow(context: Context): unknown {
  const { deck, wording } = context;
  if (deck.format === 'h5p') return nothing;
  const rows = firstRows(deck, 1, Math.max(HEADING_CANDIDATES, deck.headingRow ?? 0));
  const choices = rows.map(([row, cells]) => ({
    value: `${row}`,
    label: `${row}: ${cells.filter(Boolean).join(' · ').slice(0, 40)}`,
  }));
  const none = { value: '', label: wording.text('noHeading') };
  return correction(
    context,
    'headingRow',
    `${deck.headingRow ?? ''}`,
    [none, ...choices],
    (row) => ({
      headingRow: row ? Number(row) : null,
    }),
  );
}

/** Another sheet or separator gives other rows and columns, so what was said of these is dropped. */
const AFRESH: ReadOptions = { columns: undefined, headingRow: undefined };

function sheet(context: Context): unknown {
  const { sheet = '', sheets = [] } = context.deck;
  if (sheets.length < 2) return nothing;
  const choices = sheets.map((name) => ({ value: name, label: name }));
  return correction(context, 'sheet', sheet, choices, (name) => ({ ...AFRESH, sheet: name }));
}

function separator(context: Context): unknown {
  const { deck, wording } = context;
  if (deck.separator === undefined) return nothing;
  const doubted = deck.doubts.flatMap((doubt) =>
    doubt.code === 'separator' ? doubt.params.other : [],
  );
  const all = new Set([...Object.keys(SEPARATORS), '|', ' - ', deck.separator, ...doubted]);
  const choices = [...all].map((value) => {
    const name = SEPARATORS[value];
    return { value, label: name ? wording.text(name) : `“${value}”` };
  });
  return correction(context, 'separator', deck.separator, choices, (value) => ({
    ...AFRESH,
    separator: value,
  }));
}

function spelling(context: Context): unknown {
  const { deck, spellings } = context;
  const choices = spellings.map(({ encoding, word }) => ({
    value: encoding,
    label: `${word} (${encoding})`,
  }));
  return correction(context, 'encoding', deck.encoding ?? '', choices, (encoding) => ({
    encoding,
  }));
}

function switches({ deck, options, wording, intake }: Context): unknown {
  return SWITCHES.map(([codes, label, on, off]) => {
    const [[name, value]] = Object.entries(on) as [[keyof ReadOptions, boolean]];
    const isOffered = name in options || deck.doubts.some(({ code }) => codes.includes(code));
    const set = (isOn: boolean): void => void intake.correct(isOn ? on : off);
    return isOffered ? checkbox(wording.text(label), options[name] === value, set) : nothing;
  });
}

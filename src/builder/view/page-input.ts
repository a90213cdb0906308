import { PREFIX } from '../../engine/results/code.js';
import type { Editor } from '../editing/editor.js';
import { holdsGame, type Intake } from '../editing/intake.js';

const TABLE_CELL = /^cell-(\d+)-(prompt|answer)$/;
/** Fields in which text is pasted as text. */
const TEXT_FIELD =
  'input:not([type=checkbox], [type=radio], [type=range], [type=color]), textarea:not(#paste:placeholder-shown)';
/** Fields that aren't part of the draft, and so keep the browser's own undo. */
const OWN_UNDO = '[type=search], [data-own-undo]';

/** What a table's plain text loses: notation, pictures, merged cells and the mark of a heading. */
const RICH =
  /<(su[bp]|img|math|ruby|th|b|strong)\b|vertical-align: ?su|rowspan|font-weight: ?(bold|700)/i;

const targetOf = (event: Event): HTMLTextAreaElement =>
  event.composedPath()[0] as HTMLTextAreaElement;

/** Gives Ctrl+Z and its kin to the editor, whichever field has the focus. */
export function listenForUndo(editor: Editor): void {
  document.addEventListener('keydown', (event) => {
    // Keyboards of other alphabets have their own letters on these keys.
    const key = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : event.code?.slice(3).toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.isComposing;
    if (!isCommand || !/^[zy]$/.test(key) || targetOf(event).matches(OWN_UNDO)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });
  // What is typed over a selection mustn't be undone in one step with what it replaces.
  document.addEventListener('beforeinput', (event) => {
    const { selectionStart, selectionEnd } = targetOf(event);
    if (selectionStart !== selectionEnd && !event.isComposing) editor.game.endTyping();
  });
}

/** Lets a list be pasted, and a file be dropped, anywhere on a page but in a field with its own use for it. */
export function listenForInput(page: Document, intake: Intake): void {
  const onDragOver = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.add('dragging');
  };
  const endDrag = (): void => document.body.classList.remove('dragging');
  page.addEventListener('dragover', onDragOver);
  page.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? endDrag());
  page.addEventListener('drop', (event) => {
    endDrag();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || files.length === 0) return;
    event.preventDefault();
    void intake.takeFiles(files);
  });
  page.addEventListener('paste', (event) => {
    if (!event.defaultPrevented && takePaste(event, intake)) event.preventDefault();
  });
}

/** A copied table as HTML, where its plain text lacks something or has each cell on a line of its own. */
function tableIn(clipboard: DataTransfer | null, text: string): string | undefined {
  const html = clipboard?.getData('text/html') ?? '';
  const rows = html.split(/<tr[\s>]/i).slice(1);
  const hasColumns = rows.length > 1 && rows.some((row) => row.split(/<t[dh][\s>]/i).length > 2);
  const isTextEnough =
    !RICH.test(html) &&
    text
      .trim()
      .split('\n')
      .every((line) => line.includes('\t'));
  // A mail with a game or with results may be laid out as a table too.
  if (!hasColumns || isTextEnough || holdsGame(text) || text.includes(PREFIX)) return undefined;
  return /<table[\s>]/i.test(html) ? `<html>${html}` : `<table>${html}</table>`;
}

function takePaste(event: ClipboardEvent, intake: Intake): boolean {
  const target = targetOf(event);
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const table = tableIn(event.clipboardData, text);
  if (TABLE_CELL.test(target.id)) return takeInCell(text, table, target, intake);
  const isTable =
    (table || (text.includes('\t') && text.trim().includes('\n'))) && target.id !== 'paste';
  if (target.matches?.('dialog, dialog *') || (target.matches?.(TEXT_FIELD) && !isTable))
    return false;
  // A word or a colour code that missed its field is no list.
  const mayBeList =
    target.id === 'paste' ||
    (/[\t\n]|[,;].*[,;]/.test(text.trim()) && !/^\w+\(.*\);?$/.test(text.trim()));
  if (table) void intake.take(table);
  else if (!text.trim()) void intake.takeFiles([...(event.clipboardData?.files ?? [])]);
  else if (mayBeList || holdsGame(text) || text.includes(PREFIX)) void intake.take(text);
  return true;
}

/** One cell goes into the cell. One column, pasted as the second, completes the pairs. */
function takeInCell(
  text: string,
  table: string | undefined,
  cell: HTMLTextAreaElement,
  intake: Intake,
): boolean {
  const [, row, side] = TABLE_CELL.exec(cell.id) ?? [];
  if (!/[\t\n]/.test(text.trim())) {
    // A spreadsheet ends even one cell with a line break.
    return text.endsWith('\n') && document.execCommand('insertText', false, text.trim());
  }
  const isPlainColumn = !table && !/\t|^"/m.test(text);
  if (side === 'answer' && isPlainColumn)
    intake.fillDown(Number(row), text.trimEnd().split(/\r?\n/));
  else void intake.take(table ?? text, cell.closest('[data-new]') ? 'addRows' : undefined);
  return true;
}

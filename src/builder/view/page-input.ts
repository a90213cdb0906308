import type { Intake } from '../editing/intake.js';

const TABLE_CELL = /^cell-(\d+)-text-(\d)$/;
const TEXT_FIELD = 'input:not([type=checkbox], [type=radio], [type=range], [type=color])';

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

function takePaste(event: ClipboardEvent, intake: Intake): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (TABLE_CELL.test(target.id)) return takeInCell(text, target as HTMLTextAreaElement, intake);
  const isTable = text.includes('\t') && text.trim().includes('\n');
  if (target.matches?.('dialog, dialog *') || (target.matches?.(TEXT_FIELD) && !isTable))
    return false;
  if (text.trim()) void intake.take(text);
  else void intake.takeFiles([...(event.clipboardData?.files ?? [])]);
  return true;
}

/** One cell goes into the cell. One column, pasted as the second, completes the pairs. */
function takeInCell(text: string, cell: HTMLTextAreaElement, intake: Intake): boolean {
  const [, row, side] = TABLE_CELL.exec(cell.id) ?? [];
  if (!/[\t\n]/.test(text.trim())) {
    // A spreadsheet ends even one cell with a line break. Unlike a new value, this can be undone.
    return text.endsWith('\n') && document.execCommand('insertText', false, text.trim());
  }
  const isPlainColumn = !/\t|^"/m.test(text);
  if (side === '1' && isPlainColumn) intake.fillDown(Number(row), 1, text.trimEnd().split(/\r?\n/));
  else void intake.take(text, true);
  return true;
}

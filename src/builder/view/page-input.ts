import type { Intake } from '../editing/intake.js';

const TABLE_CELL = /^cell-(\d+)-text-(\d)$/;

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
  const [, row, side] = TABLE_CELL.exec(target.id) ?? [];
  if (row) return takeInCell(text, Number(row), Number(side), intake);
  const isField = target.matches?.('input[type=text], input[type=number], dialog *');
  if (isField) return false;
  if (text.trim()) void intake.take(text);
  else void intake.takeFiles([...(event.clipboardData?.files ?? [])]);
  return true;
}

/** One cell's worth is left to the browser. One column, pasted as the second, completes the pairs. */
function takeInCell(text: string, row: number, side: number, intake: Intake): boolean {
  if (!/[\t\n]/.test(text.trim())) return false;
  const isPlainColumn = !/\t|^"/m.test(text);
  if (side === 1 && isPlainColumn) intake.fillDown(row, side, text.trimEnd().split(/\r?\n/));
  else void intake.take(text, true);
  return true;
}

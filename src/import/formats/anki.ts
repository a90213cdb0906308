import { lineOf, tidy, type GridCell, type GridRow } from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';

const SOUND = /\[sound:([^[\]]+)\]/g;
const CLOZE = /\{\{c\d+::/;
const ADDRESS = /^(https?:|data:)/i;

/** Takes Anki's own notation out of a note. Its text exports name their media, but don't hold them. */
export function readAnkiRow(row: GridRow, doubts: Doubt[]): GridRow {
  const words = lineOf(row);
  if (CLOZE.test(words)) {
    doubts.push(doubt('cloze', atRow(row.index, words)));
    return { ...row, skip: 'faulty' };
  }
  const reachable = (file: string | undefined): string | undefined => {
    if (!file || ADDRESS.test(file)) return file;
    doubts.push(doubt('missing-media', atRow(row.index, file)));
    return undefined;
  };
  const cells = row.cells.map((cell): GridCell => {
    const { text = '' } = cell;
    const [sound] = text.matchAll(SOUND);
    return {
      ...cell,
      ...(sound && { text: tidy(text.replace(SOUND, '')), markup: undefined }),
      image: reachable(cell.image),
      audio: reachable(sound?.[1]),
    };
  });
  return { ...row, cells };
}

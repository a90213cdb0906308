import type { GridCell, Grid } from '../../grid.js';
import { DeckError, doubt } from '../../problems.js';
import type { ReadOptions } from '../../types.js';
import { textIn, type Archive } from '../zip.js';
import { readSheet } from './sheet.js';
import { readString } from './strings.js';
import { numberWriter, readStyles } from './styles.js';
import { eachElement, elementsOf, isTrue } from './xml.js';

const HAS_VALUES = /<(\w+:)?(v|is|f)[ >]/;

interface Link {
  readonly id?: string;
  /** Such as `worksheet`. */
  readonly type?: string;
  readonly path: string;
}

/** The other parts that a part of the package points to. */
function linksFrom(archive: Archive, part: string): Link[] {
  const list = textIn(archive, part.replace(/[^/]*$/, '_rels/$&.rels'));
  return elementsOf(list, 'Relationship').map(({ attributes: { Id, Type, Target = '' } }) => ({
    id: Id,
    type: Type?.split('/').at(-1),
    path: decodeURI(new URL(Target, `file:///${part}`).pathname.slice(1)),
  }));
}

/** Reads one sheet: the one that is asked for, or else the first that has something in it. */
export function readWorkbook(archive: Archive, { sheet: asked, locale }: ReadOptions): Grid {
  const part = linksFrom(archive, '').find(({ type }) => type === 'officeDocument')?.path ?? '';
  const workbook = textIn(archive, part);
  const links = linksFrom(archive, part);
  const partOfType = (wanted: string): string => {
    const link = links.find(({ type }) => type === wanted);
    return link && archive.has(link.path) ? textIn(archive, link.path) : '';
  };

  const all = elementsOf(workbook, 'sheet').flatMap(({ attributes: { name = '', state, id } }) => {
    const link = links.find((each) => each.id === id && each.type === 'worksheet');
    return link ? [{ name, path: link.path, isHidden: /hidden/i.test(state ?? '') }] : [];
  });
  const shown = all.filter(({ isHidden }) => !isHidden);
  const sheets = shown.map(({ name }) => name);
  const filled = shown.filter(({ path }) => HAS_VALUES.test(textIn(archive, path)));
  const chosen = asked === undefined ? filled[0] : all.find(({ name }) => name === asked);
  if (!chosen) {
    throw asked === undefined
      ? new DeckError('empty', {})
      : new DeckError('no-such-sheet', { sheet: asked, sheets });
  }

  const strings: GridCell[] = [];
  eachElement(partOfType('sharedStrings'), ['si'], (item) => strings.push(readString(item)));
  const isFrom1904 = isTrue(elementsOf(workbook, 'workbookPr')[0]?.attributes.date1904);
  const grid = readSheet(textIn(archive, chosen.path), {
    strings,
    styles: readStyles(partOfType('styles')),
    writeNumber: numberWriter({ locale, isFrom1904 }),
  });
  const others = asked === undefined ? filled.slice(1).map(({ name }) => name) : [];
  const choice = others.length > 0 ? [doubt('sheet', { sheet: chosen.name, others })] : [];
  return {
    ...grid,
    source: { format: 'xlsx', sheet: chosen.name, sheets },
    doubts: [...choice, ...grid.doubts],
  };
}

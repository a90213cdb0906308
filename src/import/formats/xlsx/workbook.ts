import type { Grid, GridCell } from '../../grid.js';
import { atMost } from '../../limits.js';
import { doubt } from '../../problems.js';
import type { ReadOptions } from '../../types.js';
import { linksFrom, mainPartOf } from '../office.js';
import { checkLastRow, LIST_SIZE, readSheets, type Sheet } from '../sheets.js';
import { eachElement, elementsOf, isTrue } from '../xml.js';
import type { Archive } from '../archive.js';
import { readSheet, type Shared } from './sheet.js';
import { readString } from './strings.js';
import { readStyles, valueWriter } from './styles.js';

const VALUE = /<(\w+:)?(v|is|f)[ >]/g;

export function readWorkbook(archive: Archive, options: ReadOptions): Promise<Grid> {
  const { xml, links, linked } = mainPartOf(archive);
  const readShared = (): Shared => {
    const isFrom1904 = isTrue(elementsOf(xml, 'workbookPr')[0]?.attributes.date1904);
    return {
      stringAt: stringFinder(linked('sharedStrings')),
      styles: readStyles(linked('styles')),
      write: valueWriter({ locale: options.locale, isFrom1904 }),
    };
  };
  // Google Sheets gives every sheet a drawing, with nothing in it.
  const hasPictures = (path: string): boolean =>
    linksFrom(archive, path)
      .filter(({ type }) => type === 'drawing')
      .some((drawing) => linksFrom(archive, drawing.path).some(({ type }) => type === 'image'));

  const sheets = elementsOf(xml, 'sheet').flatMap(
    ({ attributes: { name = '', state, id } }): Sheet[] => {
      const path = links.find((link) => link.id === id && link.type === 'worksheet')?.path;
      if (!path) return [];
      const sheet = archive.textOf(path);
      return [
        {
          name,
          isHidden: /hidden/i.test(state ?? ''),
          size: atMost(LIST_SIZE, sheet.matchAll(VALUE)),
          readInto(content) {
            checkLastRow(sheet, /<\/(\w+:)?row>/g, VALUE);
            readSheet(sheet, readShared(), content);
            if (hasPictures(path)) content.doubts.push(doubt('sheet-pictures', {}));
          },
        },
      ];
    },
  );
  return readSheets(sheets, 'xlsx', options);
}

/** All sheets share one list of strings, of which only those that are asked for are parsed. */
function stringFinder(xml: string): Shared['stringAt'] {
  const written = xml.split(/(?=<(?:\w+:)?si[\s/>])/).slice(1);
  const strings: GridCell[] = [];
  return (place) => {
    if (!strings[place])
      eachElement(written[place] ?? '', ['si'], (item) => (strings[place] = readString(item)));
    return strings[place];
  };
}

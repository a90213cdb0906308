// What Word's and Excel's files have in common.
import { childOf, elementsOf, hasSwitch, type XmlElement } from './xml.js';
import type { Archive } from './archive.js';

export interface Link {
  readonly id?: string;
  /** Such as `worksheet`. */
  readonly type?: string;
  readonly path: string;
}

/** The other parts of the package that a part points to. */
export function linksFrom(archive: Archive, part: string): Link[] {
  const list = part.replace(/[^/]*$/, '_rels/$&.rels');
  return elementsOf(archive.has(list) ? archive.textOf(list) : '', 'Relationship')
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id, Type, Target = '' } }) => ({
      id: Id,
      type: Type?.split('/').at(-1),
      path: decodeURI(new URL(Target, `file:///${part}`).pathname.slice(1)),
    }));
}

export interface MainPart {
  readonly xml: string;
  readonly links: readonly Link[];
  /** The part of a type, such as `styles`, or the empty text. */
  linked(type: string): string;
}

export function mainPartOf(archive: Archive): MainPart {
  const path = linksFrom(archive, '').find(({ type }) => type === 'officeDocument')?.path ?? '';
  const links = linksFrom(archive, path);
  return {
    xml: archive.textOf(path),
    links,
    linked(wanted) {
      const link = links.find(({ type }) => type === wanted);
      return link && archive.has(link.path) ? archive.textOf(link.path) : '';
    },
  };
}

/** How a run of rich text looks, as the CSS that HTML would have for it. */
export function styleOf(run: XmlElement): string {
  const font = childOf(run, 'rPr');
  // LibreOffice may instead move the letters, and make them smaller.
  const lift = childOf(font, 'sz') && Number(childOf(font, 'position')?.attributes.val);
  const moved = lift && (lift > 0 ? 'super' : 'sub');
  return [
    `vertical-align:${childOf(font, 'vertAlign')?.attributes.val ?? moved}`,
    hasSwitch(font, 'i') && 'font-style:italic',
    hasSwitch(font, 'b') && 'font-weight:bold',
    hasSwitch(font, 'vanish') && 'display:none',
  ].join(';');
}

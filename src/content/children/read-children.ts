import { MAX_DECK_PAIRS } from '../../engine/limits.js';
import { asWord } from '../../engine/options.js';
import { refuseTooMany } from '../rules/faces.js';
import { refuseContent } from '../rules/refusal.js';
import { picturesIn } from './pictures.js';
import { readFace } from './read-face.js';
import { MARKED, TAB_SPAN, within, type RawFace, type Reading } from './reading.js';
import { isElement, NOT_FACES, STRUCTURE } from './nodes.js';
import { NOTATION, visible } from './words.js';

/** Room for the largest deck, with a break or an empty paragraph after every face. */
export const MAX_CHILDREN = 5 * MAX_DECK_PAIRS;
/** A tab between two words, and not one that indents a line. */
const INNER_TAB = /\S *\t[\t ]*\S/;
const FORMATTED = `b, i, em, strong, [style*=bold], [style*=italic], [style*=":700"], ${NOTATION}`;
/** Words that only a message to a browser which can't show the game has. */
const FALLBACK =
  /javascript|browser|loading|navegador|navigateur|carregando|cargando|chargement|przeglądar|tarayıcı|ブラウザ|浏览器|متصفح/i;
/** One phrase, or three words in a row: "Java, JavaScript" is neither. */
const PROSE = /^[^,;\n]*$|[^\s,;] [^\s,;]+ [^\s,;]/;

const ownText = (element: Element): string =>
  visible(
    [...element.childNodes]
      .flatMap((node) => (node.nodeType === Node.TEXT_NODE ? [node.textContent] : []))
      .join('\n'),
  );

/** The lines of an element's own text that say something, as a comma between two faces doesn't. */
const bareLines = (element: Element): string[] =>
  (ownText(element).match(/\S.*/g) ?? []).filter((line) => /[\p{L}\p{N}\p{ExtPict}]/u.test(line));

const isFallback = (lines: readonly string[]): boolean =>
  lines.length < 3 && FALLBACK.test(lines.join()) && PROSE.test(lines.join('\n'));

/** The faces that a game's children describe. Refuses them if it can't be sure. */
export function readFaces(reading: Reading): RawFace[] {
  const { host } = reading;
  if (
    !host.querySelector(`${MARKED}, ${STRUCTURE}`) &&
    (bareLines(host).some(hasInnerTab) || isTabbed(host))
  ) {
    return reading.rich().readLines([...host.childNodes], {}, reading);
  }
  const faces = readChildren(host, {}, reading);
  return reading.pairs ? joinSpellings(faces) : faces;
}

/** Two faces whose `pair` differs only in case or in form, as "Dog" and "dog" do, are a pair. */
function joinSpellings(faces: RawFace[]): RawFace[] {
  const spellings = new Map<string | undefined, (string | undefined)[]>();
  for (const { pair } of faces) {
    if (pair) spellings.set(asWord(pair), [...(spellings.get(asWord(pair)) ?? []), pair]);
  }
  const counts = new Map<string | undefined, number>();
  return faces.map((face, index) => {
    const { pair } = face;
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
    if (pair && counts.get(pair) === 3) {
      refuseContent('thirdInPair', { index, name: face.text || face.alt || pair, pair });
    }
    const [first, second, third] = spellings.get(asWord(pair)) ?? [];
    return first !== second && second && !third ? { ...face, pair: first } : face;
  });
}

const oneOrNone = (face: RawFace | undefined): RawFace[] => (face ? [face] : []);

export const hasInnerTab = (text: string): boolean => INNER_TAB.test(text);

/** Whether an editor has made paragraphs of lines with tabs in them. */
const isTabbed = (host: Element): boolean =>
  [...host.querySelectorAll(':scope > :is(p, pre, div):not([slot]), :scope > b > p')].some(
    (line) =>
      line.querySelector(TAB_SPAN) ?? (ownText(line).trim() && hasInnerTab(line.textContent ?? '')),
  );

/** The children that may be faces. Refuses more than any deck has. */
export function childrenOf(parent: Element): Element[] {
  if (parent.childElementCount > MAX_CHILDREN) refuseTooMany();
  return [...parent.children].filter((child) => !child.matches(NOT_FACES));
}

export function readChildren(parent: Element, around: RawFace, reading: Reading): RawFace[] {
  const children = childrenOf(parent);
  const hasStructure = parent.querySelector(STRUCTURE) && children.some(holdsStructure);
  const faces = hasStructure
    ? reading.rich().readStructures(children, around, reading)
    : children.flatMap((child) => readChild(child, around, reading));
  const lines = bareLines(parent);
  if (lines.length === 0 || isFallback(lines)) return faces;
  const beside = hasStructure ? 'structure' : faces.length > 0 ? 'faces' : 'nothing';
  return [...faces, ...reading.rich().readBareText(lines, beside, reading)];
}

export const holdsStructure = (child: Element): boolean =>
  child.matches(STRUCTURE) || (!child.matches(MARKED) && child.querySelector(STRUCTURE) !== null);

export function readChild(child: Element, around: RawFace, reading: Reading): RawFace[] {
  return isWrapper(child)
    ? readWrapper(child, within(child, around), reading)
    : oneOrNone(readFace(child, around, reading));
}

/** A paragraph, or anything around several marked faces or pictures, with no words of its own. */
const isWrapper = (element: Element): boolean =>
  element.childElementCount > 0 &&
  !element.matches(MARKED) &&
  (element.localName === 'p' ||
    element.querySelectorAll('[data-pair]').length > 1 ||
    picturesIn(element).length > 1) &&
  !ownText(element).trim();

function readWrapper(wrapper: Element, around: RawFace, reading: Reading): RawFace[] {
  if (wrapper.querySelector(`${MARKED}, [slot], [hidden]`) || picturesIn(wrapper).length) {
    return readChildren(wrapper, around, reading);
  }
  const lines: Node[][] = [[]];
  for (const node of wrapper.childNodes) {
    if (node.nodeName === 'BR') lines.push([]);
    else lines.at(-1)?.push(node);
  }
  return lines.flatMap((nodes): RawFace[] => {
    const elements = nodes.filter(isElement);
    return isPhrase(elements)
      ? oneOrNone(readFace(wrapper, around, reading, nodes))
      : elements.flatMap((each) =>
          each.matches(NOT_FACES) ? [] : readChild(each, around, reading),
        );
  });
}

/** Words that are formatted differently are one phrase, where like elements are each a face. */
function isPhrase(elements: readonly Element[]): boolean {
  const formats = elements.map((each) =>
    each.matches(FORMATTED) ? each.localName + (each.getAttribute('style') ?? '') : '',
  );
  return (
    new Set(formats).size > 1 ||
    (formats[0] === 'ruby' && elements[0]?.nextSibling === elements[1]) ||
    elements.some((each) => each.matches('img'))
  );
}
